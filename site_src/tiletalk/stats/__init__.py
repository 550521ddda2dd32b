"""A lexicon in, plain records out. The build and the browser call the same functions.

Each slide's subject is one module or folder, and `facts.py` gathers them all. `table.py` is the
form in which any of them hands numbers to a chart.
"""
