"""The objects that parsers return."""
