"""Turns TableGen's description of a dialect into a schema.

It takes facts only. C++ predicates become expressions, and whatever has no
translation is recorded as a loss, so that nothing goes unchecked unnoticed.

This is a tool, and no part of the library: only `mlirkit dialect import` and the script that
makes the shipped schemas use it, and they pass in what it needs to know of the core.
"""
