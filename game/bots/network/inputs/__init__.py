"""What the networks are told. Changing any of it means training them again."""
