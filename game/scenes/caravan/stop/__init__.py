"""One try at a stop: the table and its pause."""
