"""What Spanish and Portuguese share in reading a parse, beyond what all four languages do."""
