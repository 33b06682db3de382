"""An ordinary match, from its set-up to its podium."""
