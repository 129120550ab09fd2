"""Says that upstream's pattern rewriting is not here."""

raise ImportError(
    "cannot import 'mlirkit.rewrite': pattern rewriting is out of mlirkit's scope; "
    "rewrite IR with walk, replace_all_uses_with and erase"
)
