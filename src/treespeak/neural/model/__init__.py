"""Finding, reading and running a stored model."""
