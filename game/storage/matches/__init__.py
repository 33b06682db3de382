"""The stored matches, and what is read from them."""
