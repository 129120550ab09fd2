"""Where upstream defines what its `rewrite` exports."""

from ...rewrite import *
