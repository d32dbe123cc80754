"""Making and storing a campaign."""
