"""What upstream's interpreter of transform scripts has in a native extension."""

from ..dialects.transform.interpreter import TransformOptions, apply_named_sequence, copy_symbols_and_merge_into

__all__ = ["TransformOptions", "apply_named_sequence", "copy_symbols_and_merge_into"]
