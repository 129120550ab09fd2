"""Runs functions that the core has compiled to WebAssembly."""
