"""Making a model from treebanks. PyTorch is used here alone."""
