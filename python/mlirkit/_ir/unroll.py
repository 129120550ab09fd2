"""Writes the source of a builder's function for one shape of operation.

A loop over an operation's groups costs several times the rest of a call, so,
as `dataclasses` does for fields, the loop runs once here and leaves straight
code. That code checks each argument and adds it to two lists: `command`, the
words to queue, and `key`, which picks the plan.

The source is made of numbers and of the fragments below, never of a user's text.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from .arguments import OPTIONAL, SINGLE, VARIADIC


class Shape(NamedTuple):
    """What a builder's code depends on."""

    results: tuple[int, ...]  # arities
    operands: tuple[int, ...]
    attributes: tuple[int, ...]
    infers: bool
    keyed_by_attributes: str  # a condition
    returns_value: bool


_START = """
def build(self, types, operands, attributes, loc, ip, successors=(), more_regions=0):
    frame = local.frame
    anchor = frame.anchor
    if loc is None and ip is None and anchor is not None and not anchor._closed and anchor._ctx is not None:
        context = anchor._ctx
        command = [STAMP, 0, anchor._h, frame.loc, 0, 0]
    else:
        context, anchor, loc_id = self._site(loc, ip)
        command = [STAMP, 0, 0 if anchor is None else anchor._h, loc_id, 0, 0]
    key = [self]
    results = {results}
    ({operands}) = operands
    ({attributes}) = attributes"""

# In the key, None ends a group whose length may vary.
_OPERAND = {
    SINGLE: """
    if not isinstance(o{0}, Value) or o{0}._ctx is not context:
        o{0} = single_operand(self, {0}, o{0}, context)
    command.append(o{0}._h)
    key.append(o{0}._type)""",
    OPTIONAL: """
    if o{0} is not None:
        (o{0},) = operand_group(self, {0}, o{0}, context)
        command.append(o{0}._h)
        key.append(o{0}._type)
    key.append(None)""",
    VARIADIC: """
    for item in o{0} if type(o{0}) is list else (None,):
        if not isinstance(item, Value) or item._ctx is not context:
            o{0} = operand_group(self, {0}, o{0}, context)
            break
    for item in o{0}:
        command.append(item._h)
        key.append(item._type)
    key.append(None)""",
}
_OPERAND_GROUP = {SINGLE: "(o{0},)", OPTIONAL: "() if o{0} is None else (o{0},)", VARIADIC: "o{0}"}

_SUCCESSORS = """
    blocks = block_handles(self, successors, context) if successors else ()
    command += blocks
    key.append((len(blocks), more_regions))"""

_ATTRIBUTE = """
    if isinstance(a{0}, Attribute) and a{0}._ctx is context:
        a{0} = a{0}._id
    else:
        a{0} = attribute_number(self, {0}, a{0}, context)
    command.append(a{0})
    if {keyed}:
        key.append(a{0})"""

_OPTIONAL_ATTRIBUTE = """
    if a{0} is not None and (a{0} := attribute_number(self, {0}, a{0}, context)):
        command.append(a{0})
        key.append(({0}, a{0} if {keyed} else 0))"""

_INFERRED_RESULTS = "None if types is None else (result_group(self, 0, types, context),)"
_SINGLE_RESULT = (
    "(t._id,) if isinstance(t := types[{0}], Type) and t._ctx is context else result_group(self, {0}, t, context)"
)
_RESULT_LIST = "result_group(self, {0}, types[{0}], context)"

_PLAN = """
    key.append(results)
    key = tuple(key)
    plan = context._plans.get(key)
    if plan is None:
        plan = context._plans[key] = self._prepare(context, command[3], results, ({groups}), ({attributes}), {extras})
    command[1] = plan.template"""

_RETURN_OPERATION = """
    return self._stamp(context, anchor, plan, command)"""

# Most calls want only the result, so the operation gets neither an object nor a handle.
_RETURN_VALUE = """
    if anchor is None or not plan.only_type:
        return self._stamp_for_value(context, anchor, plan, command)
    value = new(OpResult)
    value._h = command[5] = handle = next(context._numbers)
    value._ctx = context
    value._tree = anchor._tree
    value._type = plan.only_type
    context._live[handle] = ref(value)
    queue = context._queue
    queue += command
    if len(queue) > QUEUE_LIMIT:
        context._flush()
    return value"""


def _items(items: Iterable[str]) -> str:
    """Spell the inside of a tuple."""
    return "".join(item + ", " for item in items)


def source(shape: Shape) -> str:
    """Return the definition of a function named `build`."""
    operands, attributes = list(enumerate(shape.operands)), list(enumerate(shape.attributes))
    attribute_names = _items(f"a{i}" for i, _ in attributes)
    types = ((_SINGLE_RESULT if arity == SINGLE else _RESULT_LIST).format(i) for i, arity in enumerate(shape.results))
    results = _INFERRED_RESULTS if shape.infers else f"({_items(types)})"
    parts = [_START.format(results=results, operands=_items(f"o{i}" for i, _ in operands), attributes=attribute_names)]
    parts += (_OPERAND[arity].format(i) for i, arity in operands)
    if not shape.returns_value:
        parts.append(_SUCCESSORS)
    for i, arity in attributes:
        parts.append(
            (_ATTRIBUTE if arity == SINGLE else _OPTIONAL_ATTRIBUTE).format(i, keyed=shape.keyed_by_attributes)
        )
    parts.append(
        _PLAN.format(
            groups=_items(_OPERAND_GROUP[arity].format(i) for i, arity in operands),
            attributes=attribute_names,
            extras="0, 0" if shape.returns_value else "len(blocks), more_regions",
        )
    )
    parts.append(_RETURN_VALUE if shape.returns_value else _RETURN_OPERATION)
    return "".join(parts)
