"""Contexts, locations, uniqued nodes and errors."""
