"""Raw text made into trees to train on."""
