"""Starting and playing an ordinary match."""
