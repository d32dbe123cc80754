"""The parts of a model that are counted, and not learned by a network."""
