"""What answers a moment of play: effects, sounds, faces, talk and commentary."""
