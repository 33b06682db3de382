"""Self-play training of the networks, behind `python -m tools.train`."""
