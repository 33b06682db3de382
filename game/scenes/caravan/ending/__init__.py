"""The arrival in Shiraz, and the end of a run."""
