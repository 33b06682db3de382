"""Playing a lesson, a puzzle or a past mistake."""
