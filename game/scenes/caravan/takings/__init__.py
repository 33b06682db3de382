"""The takings on screen, for the table, the result and the review."""
