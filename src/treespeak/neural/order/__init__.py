"""Step 2: word order."""
