"""The card table: where cards lie, how they travel, picking one, and the scoreboard."""
