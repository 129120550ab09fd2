"""Names that scripts get from upstream's modules, although they are private there or only imported."""
