"""A GADDAG small enough to draw.

`forms` builds the graph, `layout` finds a place for each part of it, and `records` turns those
into the nodes and arcs that every drawing uses. `narration` follows a real search through them.
"""
