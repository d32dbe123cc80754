"""Hindi."""

PARTS = ("model_rules",)
