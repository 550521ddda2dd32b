"""Whole games: the bag, the turns and the record of it all.

    setup    what is agreed before a game: which game, the seed, the players, the house rules
    move     what a player does: place tiles, exchange, pass, challenge or reclaim a blank
    turn     a move and what came of it, with the state of the game before and after
    match    one game, as its setup and the turns so far

A match never changes: a move gives a new one. Start with `match.py`.
"""
