"""What French, Spanish, Italian and Portuguese share in reading a parse as a built tree."""
