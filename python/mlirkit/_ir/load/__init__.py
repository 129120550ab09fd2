"""Dialects that are loaded from a schema at run time."""
