"""Whether the tiles' values suit a word list, and where in a word each letter stands."""
