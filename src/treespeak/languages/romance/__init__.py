"""What the Romance languages share."""
