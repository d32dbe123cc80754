"""Korean."""

PARTS = ("model_rules",)
