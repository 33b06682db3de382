"""Between the bazaar and the table: the map, and a boss's entrance."""
