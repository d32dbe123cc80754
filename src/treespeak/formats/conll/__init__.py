"""The tab-separated formats: CoNLL-U, CoNLL-2009 and the SR'19 task files."""
