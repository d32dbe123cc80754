"""Editing French, Spanish, Portuguese and Italian. Each module adds to the class before it."""
