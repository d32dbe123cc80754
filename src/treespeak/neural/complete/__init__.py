"""Step 3, for deep input: function words and punctuation."""
