"""Applies transform scripts, in an installed `mlir-opt`."""

from ... import _lazy
from ..._passes.linking import copy_symbols_and_merge_into as copy_symbols_and_merge_into
from ..._passes.scripts import TransformOptions as TransformOptions
from ..._passes.scripts import apply_named_sequence as apply_named_sequence

_lazy.complete(globals())
