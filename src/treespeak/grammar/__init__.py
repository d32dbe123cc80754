"""What the builder's options mean, in any language."""
