"""The coach beside a live match."""
