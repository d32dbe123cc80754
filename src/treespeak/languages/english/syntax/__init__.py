"""The phrases of English, and the classes of words that settle them."""
