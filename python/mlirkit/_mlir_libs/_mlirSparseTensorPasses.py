"""Upstream registers passes when this is imported. Here every pipeline may name them without that."""
