"""What outlasts a run: matches in SQLite, settings in JSON, and the statistics drawn from them."""
