"""A decimal literal is rounded once, in its own type. The reference is exact arithmetic on fractions."""

import random
from fractions import Fraction

import pytest

from mlirkit import ir

# The bits of the exponent, and the significant bits.
FORMATS = {"f8E5M2": (5, 3), "bf16": (8, 8), "f16": (5, 11), "f32": (8, 24), "f64": (11, 53), "f80": (15, 64)}
FORMATS["f128"] = (15, 113)
PLACES = (
    "{x} : {t}",
    "dense<[{x}, 1.0]> : tensor<2x{t}>",
    "dense<({x}, 1.0)> : tensor<2xcomplex<{t}>>",
    "sparse<0, {x}> : tensor<2x{t}>",
    "array<{t}: {x}>",
    "#complex.number<:{t} {x}, 1.0>",
)


def nearest(x, name):
    """Return the bit pattern nearest to a positive fraction, with all of the type's digits."""
    exponent_bits, precision = FORMATS[name]
    bias = 2 ** (exponent_bits - 1) - 1
    exponent = x.numerator.bit_length() - x.denominator.bit_length()
    exponent = max(exponent - (x < Fraction(2) ** exponent), 1 - bias)
    significand = round(x / Fraction(2) ** (exponent - precision + 1))
    bits = min(((exponent + bias - 1) << precision - 1) + significand, 2 * bias + 1 << precision - 1)
    if name == "f80":  # it spells the leading bit
        bits = bits >> 63 << 64 | (bits >> 63 != 0) << 63 | bits % 2**63
    return f"0x{bits:0{(exponent_bits + precision + 3) // 4}X}"


def literals(name):
    exponent_bits, precision = FORMATS[name]
    rng, reach = random.Random(name), 2 ** (exponent_bits - 1) // 3 + 6
    yield from ("0.1", "2.5e400")
    for _ in range(5):
        yield f"{rng.randrange(1, 10)}.{rng.getrandbits(130)}e{rng.randrange(-reach, reach)}"
        tie = str((rng.getrandbits(precision - 1) * 2 + 2**precision + 1) * 5**precision * 10**30 + rng.choice((-1, 1)))
        yield f"{tie[0]}.{tie[1:]}"


@pytest.mark.parametrize("name", FORMATS)
@pytest.mark.parametrize("place", PLACES)
def test_literals_round_once_and_read_back(name, place):
    with ir.Context():
        for literal in literals(name):
            attribute = ir.Attribute.parse(place.format(x=literal, t=name))
            assert attribute == ir.Attribute.parse(place.format(x=nearest(Fraction(literal), name), t=name)), literal
            assert ir.Attribute.parse(str(attribute)) == attribute, literal
