"""The review of a match or a caravan: what is reviewed, its grades, and how they are kept."""
