"""Files for spreadsheets and crowd platforms."""
