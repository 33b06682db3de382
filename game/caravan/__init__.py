"""The Caravan: a run of seven one-round stops, as immutable values."""
