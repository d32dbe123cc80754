"""Single words: dictionaries, forms, a user's lexicon and values."""
