"""Indonesian."""

PARTS = ("model_rules",)
