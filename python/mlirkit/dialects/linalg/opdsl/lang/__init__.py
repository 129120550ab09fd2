"""The language of `linalg_structured_op`. `from mlirkit.dialects.linalg.opdsl.lang import *` gives all of it."""

from ..... import _lazy
from .affine import *
from .comprehension import *
from .config import *
from .dsl import *
from .emitter import *
from .scalar_expr import *
from .types import *
from .yaml_helper import *

_lazy.complete(globals())
