"""Where the cards lie, how they look there, and how they travel."""
