"""Where upstream defines what its `passmanager` exports."""

from ...passmanager import *
