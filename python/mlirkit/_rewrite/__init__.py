"""What `mlirkit.rewrite` is made of."""
