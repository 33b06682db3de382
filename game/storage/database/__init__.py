"""The SQLite file: its tables, its entries, and mending it."""
