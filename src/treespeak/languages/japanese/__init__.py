"""Japanese."""

PARTS = ("model_rules",)
