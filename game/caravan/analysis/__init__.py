"""What might have been, or might yet be: questions about a run that never change it."""
