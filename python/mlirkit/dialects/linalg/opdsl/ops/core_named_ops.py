"""The builders of linalg's named operations, beside the language.

The core defines these operations, so they are plain functions, without an `op_def`.
"""

from ..... import _lazy
from ...._linalg_llvm19 import *
from ...._linalg_named_gen import *
from ..lang import *
from ..lang import TV, S

T1 = TV.T1
T2 = TV.T2
Batch = S.Batch

_lazy.complete(globals())
