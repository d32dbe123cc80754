"""Realising and preparing whole files: streaming, in parallel, with a summary of what was odd."""
