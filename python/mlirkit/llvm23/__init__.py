"""mlirkit with the nvvm, rocdl and xegpu dialects of mid 2026.

It has the same modules as `mlirkit`. Contexts of its `ir` use these definitions.
"""

from .._alias import Alias as _Alias

_Alias(__name__, "mlirkit").install()
