"""Sentences as arrays of inputs and right answers."""
