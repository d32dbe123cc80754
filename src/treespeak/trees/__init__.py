"""The data types that every other part shares: trees, sentences and their labels."""
