"""`python -m tiletalk` is the `tiletalk` command."""

from tiletalk.cli import main

main()
