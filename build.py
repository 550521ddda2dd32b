"""`python build.py ARGS` is `tiletalk build ARGS`, for a checkout that is not installed."""

import sys
from pathlib import Path

if __name__ == "__main__":
    sys.path.insert(0, str(Path(__file__).parent / "site_src"))
    from tiletalk.cli import main

    main(["build", *sys.argv[1:]])
