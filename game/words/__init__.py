"""What the game says, one subject a file: values in, sentences out. No pygame."""
