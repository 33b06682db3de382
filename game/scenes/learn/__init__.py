"""The rules, the lessons and the puzzles."""
