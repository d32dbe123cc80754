"""The parts of the German grammar."""
