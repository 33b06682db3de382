"""The pictures of the Caravan: its map, cities, bazaar, charms and bosses."""
