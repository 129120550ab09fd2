"""Writes the source of a builder's function for one shape of operation.

A loop over an operation's groups costs several times the rest of a call, so,
as `dataclasses` does for fields, the loop runs once here and leaves straight
code. For `memref.load` that code reads:

    o0, o1, = operands
    if type(o0) not in PLAIN or o0._ctx is not context:
        (o0,) = operand_group(self, 0, o0, context)
    ...
    key = (self, results, o0._type, tuple(map(type_of, o1)) if o1 else (), ...)

The source is made of numbers and of the fragments below, never of a user's text.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from .arguments import OPTIONAL, SINGLE


class Shape(NamedTuple):
    """What a builder's code depends on."""

    results: tuple[int, ...]  # arities
    operands: tuple[int, ...]
    attributes: tuple[int, ...]
    infers: bool
    keyed_by_attributes: str  # a condition
    returns_value: bool


_START = """\
def build(self, types, operands, attributes, loc, ip, successors=(), more_regions=0):
    frame = local.frame
    anchor, loc_id = frame.anchor, frame.loc
    if loc is not None or ip is not None or anchor is None or anchor._closed or (context := anchor._ctx) is None:
        context, anchor, loc_id = self._site(loc, ip)"""

_SINGLE_OPERAND = """\
    if type(o{0}) not in PLAIN or o{0}._ctx is not context:
        (o{0},) = operand_group(self, {0}, o{0}, context)"""

_OPTIONAL_OPERAND = "    o{0} = () if o{0} is None else operand_group(self, {0}, o{0}, context)"

_OPERAND_LIST = """\
    for item in o{0} if type(o{0}) is list else (None,):
        if type(item) not in PLAIN or item._ctx is not context:
            o{0} = operand_group(self, {0}, o{0}, context)
            break"""

_SINGLE_RESULT = (
    "(t._id,) if isinstance(t := types[{0}], Type) and t._ctx is context else result_group(self, {0}, t, context)"
)

_RESULT_LIST = "result_group(self, {0}, types[{0}], context)"

_ATTRIBUTE = """\
    if isinstance(a{0}, Attribute) and a{0}._ctx is context:
        a{0} = a{0}._id
    else:
        a{0} = attribute_number(self, {0}, a{0}, context)"""

_OPTIONAL_ATTRIBUTE = "    a{0} = 0 if a{0} is None else attribute_number(self, {0}, a{0}, context)"

_PLAN = """\
    key = (self, results, {key})
    plan = context._plans.get(key)
    if plan is None:
        plan = context._plans[key] = self._prepare(context, loc_id, results, ({groups}), ({numbers}), {extras})"""

_RETURN_OPERATION = "    return self._stamp(context, anchor, loc_id, plan, ({words}))"

# Most calls want only the result, so the operation gets neither an object nor a handle.
_RETURN_VALUE = """\
    template, only_type, _, _, _, _ = plan
    if anchor is None or not only_type:
        return self._stamp_for_value(context, anchor, loc_id, plan, ({words}))
    value = new(OpResult)
    value._h = handle = next(context._numbers)
    value._ctx, value._tree, value._type = context, anchor._tree, only_type
    context._live[handle] = ref(value)
    queue = context._queue
    queue += (STAMP, template, anchor._h, loc_id, 0, handle, {words})
    if len(queue) > QUEUE_LIMIT:
        context._flush()
    return value"""


def _items(items: Iterable[str]) -> str:
    """Spell the inside of a tuple."""
    return "".join(item + ", " for item in items)


def _names(letter: str, count: int) -> str:
    return _items(f"{letter}{i}" for i in range(count))


def source(shape: Shape) -> str:
    """Return the definition of a function named `build`."""
    lines, key, groups, words = [_START], [], [], []
    if shape.operands:
        lines.append(f"    {_names('o', len(shape.operands))} = operands")
    for i, arity in enumerate(shape.operands):
        single = arity == SINGLE
        lines.append({SINGLE: _SINGLE_OPERAND, OPTIONAL: _OPTIONAL_OPERAND}.get(arity, _OPERAND_LIST).format(i))
        key.append(f"o{i}._type" if single else f"tuple(map(type_of, o{i})) if o{i} else ()")
        groups.append(f"(o{i},)" if single else f"o{i}")
        words.append(f"o{i}._h" if single else f"*(map(handle_of, o{i}) if o{i} else ())")

    extras = "0, 0"
    if not shape.returns_value:
        lines.append("    blocks = block_handles(self, successors, context) if successors else ()")
        extras = "len(blocks), more_regions"
        key.append(extras)
        words.append("*blocks")

    numbers = _names("a", len(shape.attributes))
    if shape.attributes:
        lines.append(f"    {numbers} = attributes")
    for i, arity in enumerate(shape.attributes):
        lines.append((_ATTRIBUTE if arity == SINGLE else _OPTIONAL_ATTRIBUTE).format(i))
        key.append(f"a{i} if {shape.keyed_by_attributes} else not a{i}")
        words.append(f"a{i}" if arity == SINGLE else f"*((a{i},) if a{i} else ())")

    if shape.infers:
        lines.append("    results = None if types is None else (result_group(self, 0, types, context),)")
    else:
        types = (
            (_SINGLE_RESULT if arity == SINGLE else _RESULT_LIST).format(i) for i, arity in enumerate(shape.results)
        )
        lines.append(f"    results = ({_items(types)})")

    lines.append(_PLAN.format(key=_items(key), groups=_items(groups), numbers=numbers, extras=extras))
    lines.append((_RETURN_VALUE if shape.returns_value else _RETURN_OPERATION).format(words=_items(words)))
    return "\n".join(lines)
