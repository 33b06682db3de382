"""The player's own pages: results, feats and looks."""
