"""Slides, pages, assets and exports: a lexicon in, a folder out. Start at `build.py`."""
