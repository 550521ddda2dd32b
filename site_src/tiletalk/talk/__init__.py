"""Reads an author's folder or deck: its settings, slides and charts."""
