"""Brings the expressions of a schema into their shortest form."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from .cpp import Untranslatable

UNKNOWN = "unknown"
"""Stands for a condition that has no translation, until `tidy` leaves it out."""

_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*"|[^\s(),"]+|\S')
_INTEGER = re.compile(r"-?\d+")

# The functions whose last argument is `self` if it is left out.
_OF_SELF = frozenset(
    "present typeof value element scalar param rank shape tensor_shape count bits inputs results "
    "bool_like elements doubled halved encoding scalable hook".split()
)


class Expr(NamedTuple):
    """A call, or without arguments a word, a number or a string."""

    head: str
    args: tuple[Expr, ...] = ()

    def __str__(self) -> str:
        return f"{self.head}({', '.join(map(str, self.args))})" if self.args else self.head

    def walk(self) -> Iterator[Expr]:
        yield self
        for arg in self.args:
            yield from arg.walk()

    @property
    def is_integer(self) -> bool:
        return _INTEGER.fullmatch(self.head) is not None


_TRUE, _FALSE, _SELF = Expr("and"), Expr("or"), Expr("self")


def parse(text: str) -> Expr:
    """Read an expression, in which a template may have put C++ where numbers belong."""
    tokens = ["", *reversed(_TOKEN.findall(text))]

    def read() -> Expr:
        head, args = tokens.pop(), []
        if tokens and tokens[-1] == "(":
            tokens.pop()
            while tokens and tokens[-1] != ")":
                args.append(read())
                if tokens and tokens[-1] == ",":
                    tokens.pop()
            del tokens[-1:]
        numbers = {"list": args, "in": args[1:]}.get(head, ())
        if not tokens or not all(number.is_integer for number in numbers):
            raise Untranslatable(f"the expression {text}")
        return Expr(head, tuple(args))

    return read()


def tidy(text: str, attributes: Collection[str] = ()) -> str:
    """Return the shortest form of an expression, which is "" if it always holds.

    attributes names those of the operation. What is UNKNOWN is taken in whichever
    way lets more pass, so the result holds wherever the original does.
    """
    result = _simplify(_weaken(parse(text), True), attributes)
    return "" if result == _TRUE else str(result)


def _weaken(e: Expr, positive: bool) -> Expr:
    if e.head in ("and", "or", "not"):
        return Expr(e.head, tuple(_weaken(arg, positive != (e.head == "not")) for arg in e.args))
    if e.head in ("with", "elem", "each"):
        inner = _weaken(e.args[-1], positive)
        return _FALSE if inner == _FALSE and e.head != "each" else Expr(e.head, (*e.args[:-1], inner))
    return (_TRUE if positive else _FALSE) if e == Expr(UNKNOWN) else e


def _simplify(e: Expr, attributes: Collection[str]) -> Expr:
    args = tuple(_simplify(arg, attributes) for arg in e.args)
    match e.head, args:
        case "and" | "or", _:
            return _junction(e.head, args)
        case "with", (subject, test) if subject == _SELF or test == _TRUE:
            return test
        case "with", (Expr("element", ()), test):
            return Expr("elem", (test,))
        case "elem" | "each", (Expr("and", ()),):  # upstream guards both with a test of the subject's class
            return _TRUE
        case "present", (Expr("self", ()),):  # only what is there is checked against a constraint
            return _TRUE
        case "not", (test,) if test in (_TRUE, _FALSE):
            return _FALSE if test == _TRUE else _TRUE
        case "typeof", (x,) if x.head in ("operand", "result") or (x.head[0] == "$" and x.head[1:] not in attributes):
            return x
    if e.head in _OF_SELF and args[e.head in ("param", "hook") :] == (_SELF,):
        args = args[:-1]
    return Expr(e.head, args)


def _junction(head: str, args: tuple[Expr, ...]) -> Expr:
    """Flatten an `and` or an `or`, and merge neighbouring comparisons."""
    terms: list[Expr] = []
    for term in (term for arg in args for term in (arg.args if arg.head == head else (arg,))):
        if term in (_TRUE, _FALSE):  # the other junction's neutral element decides this one
            return term
        if term in terms:
            continue
        if terms and (merged := _merge(head, terms[-1], term)):
            terms[-1] = merged
        else:
            terms.append(term)
    return terms[0] if len(terms) == 1 else Expr(head, tuple(terms))


def _merge(head: str, first: Expr, second: Expr) -> Expr | None:
    """Return one comparison that means what two do when head joins them, if there is one."""
    if second.head != "eq" or len(second.args) != 2:
        return None
    left, right = second.args
    if head == "and":
        if first.head == "eq" and first.args[-1] == left:
            return first if first.args[0] == right else Expr("eq", (*first.args, right))
    elif right.is_integer and first.args[:1] == (left,):
        if first.head == "in" or (first.head == "eq" and len(first.args) == 2 and first.args[1].is_integer):
            return Expr("in", (*first.args, right))
    return None
