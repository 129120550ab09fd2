"""The implementation of `mlirkit.ir`. Nothing here is public under this name."""
