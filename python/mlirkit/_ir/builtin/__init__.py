"""The builtin types and attributes, and affine expressions."""
