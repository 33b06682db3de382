"""The one way in which anything changes the number: an effect answers a moment with events."""
