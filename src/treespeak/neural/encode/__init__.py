"""Step 1: trees to arrays, and a vector for each node."""
