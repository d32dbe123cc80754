"""Step 4: a form for each word."""
