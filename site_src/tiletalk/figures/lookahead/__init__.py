"""A simulation, live: the unseen tiles are dealt, and the best few plays are played out."""
