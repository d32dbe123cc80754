"""Public data: where it comes from, fetching it, and finding it on this machine."""
