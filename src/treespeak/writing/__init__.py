"""What a program needs around a sentence to put it before a reader."""
