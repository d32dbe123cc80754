"""A parse read as a built tree: the nodes and options that a programmer would write."""
