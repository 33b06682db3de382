"""The live match: takes a card, saves, asks the bots' worker, and queues what happened."""
