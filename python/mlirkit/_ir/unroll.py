"""Writes the source of a builder's function for one shape of operation.

A loop over an operation's groups costs several times the rest of a call, so,
as `dataclasses` does for fields, the loop runs once here and leaves straight
code. That code checks each argument and then makes two tuples: `key`, which
picks the plan, and `command`, the words to queue.

The source is made of numbers and of the fragments below, never of a user's text.
"""

from __future__ import annotations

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


class _Fragment(NamedTuple):
    """What one group adds to each place in the function. `{0}` is its index."""

    check: str
    key: str
    words: str  # of the command
    group: str  # for Builder._prepare


_RESULT_LIST = _Fragment("\n    r{0} = result_group(self, {0}, r{0}, context)", "r{0}, ", "", "r{0}, ")
_RESULT = _Fragment(
    """
    if isinstance(r{0}, Type) and r{0}._ctx_ is context:
        r{0} = r{0}._id_
    else:
        (r{0},) = result_group(self, {0}, r{0}, context)""",
    "r{0}, ",
    "",
    "(r{0},), ",
)

_OPERAND = _Fragment(
    """
    if not isinstance(o{0}, Value) or o{0}._ctx_ is not context:
        o{0} = single_operand(self, {0}, o{0}, context)""",
    "o{0}._type, ",
    "o{0}._h, ",
    "(o{0},), ",
)
_OPTIONAL_OPERAND = _Fragment(
    """
    o{0} = () if o{0} is None else (single_operand(self, {0}, o{0}, context),)""",
    "o{0}[0]._type if o{0} else 0, ",
    "*((o{0}[0]._h,) if o{0} else ()), ",
    "o{0}, ",
)
# In the key, None ends the list.
_OPERAND_LIST = _Fragment(
    """
    h{0}, t{0} = [], []
    for item in o{0} if type(o{0}) is list else (None,):
        if not isinstance(item, Value) or item._ctx_ is not context:
            o{0} = operand_group(self, {0}, o{0}, context)
            h{0}, t{0} = [item._h for item in o{0}], [item._type for item in o{0}]
            break
        h{0}.append(item._h)
        t{0}.append(item._type)""",
    "*t{0}, None, ",
    "*h{0}, ",
    "o{0}, ",
)

_ATTRIBUTE = """
    if isinstance(a{0}, Attribute) and a{0}._ctx_ is context:
        a{0} = a{0}._id_
    else:
        a{0} = attribute_number(self, {0}, a{0}, context)
    given += (a{0},)"""

_OPTIONAL_ATTRIBUTE = """
    if a{0} is not None and (a{0} := attribute_number(self, {0}, a{0}, context) or None):
        given += (a{0},)
        present += ({0},)"""

_SUCCESSORS = """
    blocks = block_handles(self, successors, context) if successors else ()"""

_FUNCTION = """
def build(self, types, operands, attributes, loc, ip, successors=(), more_regions=0):
    frame = local.frame
    anchor = frame.anchor
    if loc is None and ip is None and anchor is not None and not anchor._closed and anchor._ctx_ is not None:
        context, at, loc = anchor._ctx_, anchor._h, frame.loc
    else:
        context, anchor, loc = self._site(loc, ip)
        at = 0 if anchor is None else anchor._h
    given = present = (){checks}
    key = (self, {key}present, given if {keyed} else None)
    plan = context._plans.get(key)
    if plan is None:
        plan = context._plans[key] = self._prepare(context, loc, {results}, ({operands}), ({attributes}), {extras})"""

_RETURN_OPERATION = """
    return self._stamp(context, anchor, plan, [STAMP, plan.template, at, loc, 0, 0, {words}*blocks, *given])"""

# Most calls want only the result, so the operation gets neither an object nor a handle.
_RETURN_VALUE = """
    if anchor is None or not plan.only_type:
        return self._stamp_for_value(context, anchor, plan, [STAMP, plan.template, at, loc, 0, 0, {words}*given])
    value = new(OpResult)
    value._h = handle = next(context._numbers)
    value._ctx_ = context
    value._tree = anchor._tree
    value._type = plan.only_type
    context._live[handle] = ref(value)
    queue = context._queue
    queue += (STAMP, plan.template, at, loc, 0, handle, {words}) + given
    if len(queue) > QUEUE_LIMIT:
        context._flush()
    return value if plan.caster is None else plan.caster(value)"""


def _names(letter: str, count: int) -> str:
    """Spell the inside of a tuple of variables."""
    return "".join(f"{letter}{i}, " for i in range(count))


def _joined(fragments: list[_Fragment]) -> _Fragment:
    filled = [[part.format(i) for part in fragment] for i, fragment in enumerate(fragments)]
    return _Fragment(*("".join(parts[place] for parts in filled) for place in range(len(_Fragment._fields))))


def source(shape: Shape) -> str:
    """Return the definition of a function named `build`."""
    by_arity = {SINGLE: _OPERAND, OPTIONAL: _OPTIONAL_OPERAND, VARIADIC: _OPERAND_LIST}
    operands = _joined([by_arity[arity] for arity in shape.operands])
    if shape.infers:
        checks = "\n    results = None if types is None else (result_group(self, 0, types, context),)"
        key, results = "results, ", "results"
    else:
        groups = _joined([_RESULT if arity == SINGLE else _RESULT_LIST for arity in shape.results])
        checks = f"\n    ({_names('r', len(shape.results))}) = types{groups.check}"
        key, results = groups.key, f"({groups.group})"
    attributes = _names("a", len(shape.attributes))
    checks += f"\n    ({_names('o', len(shape.operands))}) = operands\n    ({attributes}) = attributes{operands.check}"
    extras = "0, 0"
    if not shape.returns_value:
        checks, extras = checks + _SUCCESSORS, "len(blocks), more_regions"
    for i, arity in enumerate(shape.attributes):
        checks += (_ATTRIBUTE if arity == SINGLE else _OPTIONAL_ATTRIBUTE).format(i)
    return _FUNCTION.format(
        checks=checks,
        key=f"{key}{extras}, {operands.key}",
        keyed=shape.keyed_by_attributes,
        results=results,
        operands=operands.group,
        attributes=attributes,
        extras=extras,
    ) + (_RETURN_VALUE if shape.returns_value else _RETURN_OPERATION).format(words=operands.words)
