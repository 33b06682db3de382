"""The statistics: figures for each level, charts over time, and personal records."""
