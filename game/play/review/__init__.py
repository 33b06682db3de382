"""The review of a match: what is reviewed, its grades, and how they are kept."""
