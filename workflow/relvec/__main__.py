"""`python -m relvec`."""

import sys

from relvec.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
