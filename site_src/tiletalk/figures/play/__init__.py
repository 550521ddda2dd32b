"""The game table, which `/play/` shows. Start with `requests.py`, and `figure.js` for scripts."""
