"""What upstream's `irdl` dialect has in a native extension."""

from ..dialects.irdl import load_dialects

__all__ = ["load_dialects"]
