"""Step 5: from forms to text."""
