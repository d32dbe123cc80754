"""The playground: a page for trying the realiser, and the JSON API behind it."""
