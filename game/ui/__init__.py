"""Scenes, layout, text, widgets, tweens and sound. Nothing here knows a card."""
