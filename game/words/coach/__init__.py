"""What the coach says: hints, warnings, lessons and reviews."""
