"""Rescoring n-best lists with a causal language model."""
