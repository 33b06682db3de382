"""What stands round the cards: plates, scores and the table's line."""
