"""The shapes and ornaments that all pictures are built from."""
