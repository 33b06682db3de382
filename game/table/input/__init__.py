"""From a press or a drag to a card."""
