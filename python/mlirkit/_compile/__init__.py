"""What `mlirkit.compile` and `mlirkit.execution_engine` are made of."""
