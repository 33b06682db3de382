"""What runs earn towards feats, and what feats open for later runs."""
