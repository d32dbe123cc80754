"""Pages and HTTP interfaces. These need the `web` extra."""
