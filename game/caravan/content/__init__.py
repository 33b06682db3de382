"""The tables of content. A new thing is one entry here, its words, and perhaps a picture."""
