"""Arabic."""

PARTS = ("model_rules",)
