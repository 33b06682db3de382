"""Where a caravan sets out: roads, travellers, high scores and the collection."""
