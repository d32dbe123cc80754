"""Rescoring n-best lists with a language model."""
