"""Editing a parsed sentence: what was changed in its tree is changed in its words, and no more."""
