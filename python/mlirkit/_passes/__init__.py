"""What `mlirkit.passmanager` is made of."""
