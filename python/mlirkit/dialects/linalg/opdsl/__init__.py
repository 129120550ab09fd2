"""OpDSL: structured operations defined by a formula in Python. `lang` is the language."""
