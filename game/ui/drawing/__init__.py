"""Layout, text, shapes and colours, and drawing them no more often than needed."""
