"""One try at a stop: the table, its pause and its result."""
