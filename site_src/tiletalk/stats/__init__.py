"""A lexicon in, plain records out. The build and the browser call the same functions."""
