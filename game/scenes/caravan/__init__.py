"""The Caravan's scenes."""
