"""From judgements to rankings."""
