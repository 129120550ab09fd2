"""Runs the `mlirkit` command as `python -m mlirkit`."""

import sys

from ._cli import main

sys.exit(main())
