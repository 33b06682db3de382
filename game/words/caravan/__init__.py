"""The words of the Caravan's content. A sentence takes its numbers from the entry."""
