"""One type of table, written for the terminal, a web page or LaTeX."""
