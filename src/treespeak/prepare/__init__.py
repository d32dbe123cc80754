"""Task inputs made from treebanks."""
