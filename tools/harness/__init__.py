"""What the tools and the tests share, to work the game without a person."""
