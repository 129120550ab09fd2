"""mlirkit with the linalg, shape, std and tensor dialects of January 2021.

It has the same modules as `mlirkit`. Contexts of its `ir` use these definitions.
"""

from .._alias import Alias as _Alias

_Alias(__name__, "mlirkit").install()
