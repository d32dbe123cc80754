"""Where training sentences come from."""
