"""One drawing for every graph of words: a trie, a DAWG, a GADDAG, or any stage between them.

In Python, `draw_graph(alphabet, graph, paths)` lays out what some paths cover of any `Graph`,
and `trace(diagram, steps)` says how a search marks that diagram at each of its steps.

In `figure.html`, the macro `graph` of `graph.html` draws a diagram, a traced diagram or one diagram
for each step. It follows the player of `drawing/player.html`. Import `graph.css`, and mount the
figure with `graph.js`. The files called `lesson` add a rack and a tally around the diagram.

Nodes and arcs are both *marks*. Their numbers change with a graph's form, so a mark is known by its
*ways*: the names of the paths that lead to it from the root. Marks of two drawings that share a way
are the same thing, and one glides to the other. Two that come to share a mark are seen to merge.
"""
