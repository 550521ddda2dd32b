"""Two plays from one rack, what each keeps, and what every tile is worth keeping."""
