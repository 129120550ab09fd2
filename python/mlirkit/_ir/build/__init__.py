"""Builders and accessors."""
