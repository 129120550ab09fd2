"""Turns TableGen's description of a dialect into a schema.

It takes facts only. C++ predicates become expressions, and whatever has no
translation is recorded as a loss, so that nothing goes unchecked unnoticed.
"""
