"""Why a system loses: its outputs, aligned to a treebank word by word."""
