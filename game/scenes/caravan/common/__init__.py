"""What the Caravan's scenes share."""
