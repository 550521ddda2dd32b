"""The game table. It is described as a figure is, but is an application, and owns its page.

requests.py     what the page may ask about a game
view.py         a game as the page is told of it, with its panels drawn
statistics.py   the same for the games that were finished on this device
figure.js       starts the scripts, and says what their folders hold
"""
