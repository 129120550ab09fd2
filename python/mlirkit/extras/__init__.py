"""Conveniences over `mlirkit.ir`."""
