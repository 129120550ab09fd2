"""Writes the source of a builder's function for one shape of operation.

A loop over an operation's groups costs several times the rest of a call, so,
as `dataclasses` does for fields, the loop runs once here and leaves straight
code. That code checks each argument, picks the plan by a key, and queues the
words of the command.

The source is made of numbers and of the fragments below, never of a user's text.
"""

from __future__ import annotations

from .arguments import NUMBERED, OPTIONAL, SINGLE, VARIADIC

# What one group adds to each place in the function: the checks, the key, the
# words of the command, and the groups for Builder._prepare. `{0}` is its variable, and `{1}` its index.
_Fragment = tuple[str, str, str, str]

_RESULT_LIST = ("\n    {0} = result_group(self, {1}, {0}, context)", "{0}, ", "", "{0}, ")
_RESULT = (
    """
    if isinstance({0}, Type) and {0}._ctx_ is context:
        {0} = {0}._id_
    else:
        ({0},) = result_group(self, {1}, {0}, context)""",
    "{0}, ",
    "",
    "({0},), ",
)
_INFERRED = """
    if r0 is not None:
        r0 = (result_group(self, 0, r0, context),)
        extras += r0"""

_OPERAND = (
    """
    if not isinstance({0}, Value) or {0}._ctx_ is not context:
        {0} = single_operand(self, {1}, {0}, context)""",
    "{0}._type, ",
    "{0}._h, ",
    "({0},), ",
)
_OPTIONAL_OPERAND = (
    """
    {0} = () if {0} is None else (single_operand(self, {1}, {0}, context),)""",
    "{0}[0]._type if {0} else 0, ",
    "*(({0}[0]._h,) if {0} else ()), ",
    "{0}, ",
)
_OPERAND_LIST = (
    """
    h{1}, t{1} = [], []
    for item in {0} if type({0}) is list else (None,):
        if not isinstance(item, Value) or item._ctx_ is not context:
            {0}, h{1}, t{1} = operand_columns(self, {1}, {0}, context)
            break
        h{1}.append(item._h)
        t{1}.append(item._type)""",
    "tuple(t{1}), ",
    "*h{1}, ",
    "{0}, ",
)

_ATTRIBUTE = (
    """
    if isinstance({0}, Attribute) and {0}._ctx_ is context:
        {0} = {0}._id_
    else:
        {0} = attribute_number(self, {1}, {0}, context)""",
    "",
    "{0}, ",
    "{0}, ",
)
_NUMBERED_ATTRIBUTE = ("", *_ATTRIBUTE[1:])
_OPTIONAL_ATTRIBUTE = (
    """
    if {0} is not None and ({0} := attribute_number(self, {1}, {0}, context) or None):
        given += ({0},)
        extras += ({1},)""",
    "",
    "",
    "{0}, ",
)

_VALUES_IN_KEY = """
    if {condition}:
        extras += (None, {attributes})"""

_SUCCESSORS = """
    blocks = block_handles(self, successors, context) if successors else ()"""

_FUNCTION = """
def build(self, {parameters}):
    frame = innermost()
    anchor = frame.anchor
    if anchor._closed or loc is not None or ip is not None:
        context, anchor, loc = self._site(loc, ip)
    else:
        context, loc = anchor._ctx_, frame.loc
    given = extras = (){checks}
    try:
        plan = context._plans[self, {key}extras]
    except KeyError:
        plan = None
    if plan is None:
        plan = context._plans[self, {key}extras] = self._prepare(context, loc, {groups})"""

_RETURN_OPERATION = """
    return self._stamp(context, anchor, plan, loc, ({operands}) + blocks + ({attributes}) + given)"""

# Most calls want only the result, so the operation gets neither an object nor a handle.
_RETURN_VALUE = """
    if anchor is None or not plan.only_type:
        return self._stamp_for_value(context, anchor, plan, loc, ({words}*given,))
    value = new(OpResult)
    value._h = handle = next(context._numbers)
    value._ctx_, value._tree, value._type = context, anchor._tree, plan.only_type
    value._owner = value._holder = 0
    context._recent.append(ref(value))
    queue, pack = context._queue, plan.pack
    queue += pack({command}*given) if given else pack({command})
    if len(queue) > QUEUE_LIMIT:
        context._flush()
    return value if plan.caster is None else plan.caster(value)"""


def _joined(letter: str, fragments: list[_Fragment]) -> list[str]:
    """Return what groups add to each of the four places. Their variables start with a letter."""
    return [
        "".join([fragment[place].format(f"{letter}{i}", i) for i, fragment in enumerate(fragments)])
        for place in range(4)
    ]


def source(
    results: tuple[int, ...] | None,
    operands: tuple[int, ...],
    attributes: tuple[int, ...],
    keyed_by_attributes: str,
    returns_value: bool,
) -> str:
    """Return the definition of a function named `build`, given the arities of its groups.

    results is None if they may be inferred. keyed_by_attributes is a condition, or empty for never.
    """
    by_arity = {SINGLE: _OPERAND, OPTIONAL: _OPTIONAL_OPERAND, VARIADIC: _OPERAND_LIST}
    operand_checks, operand_key, operand_words, operand_groups = _joined("o", [by_arity[arity] for arity in operands])
    required = {SINGLE: _ATTRIBUTE, NUMBERED: _NUMBERED_ATTRIBUTE}
    attribute_checks, _, attribute_words, attribute_groups = _joined(
        "a", [required.get(arity, _OPTIONAL_ATTRIBUTE) for arity in attributes]
    )
    if results is None:
        checks, key, groups = _INFERRED, "", "r0"
    else:
        checks, key, _, groups = _joined("r", [_RESULT if arity == SINGLE else _RESULT_LIST for arity in results])
        groups = f"({groups})"
    counts = {"r": 1 if results is None else len(results), "o": len(operands), "a": len(attributes)}
    parameters = "".join([f"{letter}{i}, " for letter, count in counts.items() for i in range(count)]) + "loc, ip"
    checks, key = checks + operand_checks, key + operand_key
    groups += f", ({operand_groups}), ({attribute_groups})"
    if returns_value:
        words = operand_words + attribute_words
        ending = _RETURN_VALUE.format(words=words, command=f"plan.head, anchor._h, loc, 0, handle, {words}")
    else:
        parameters += ", successors=(), more_regions=0"
        checks, key = checks + _SUCCESSORS, key + "len(blocks), more_regions, "
        groups += ", len(blocks), more_regions"
        ending = _RETURN_OPERATION.format(operands=operand_words, attributes=attribute_words)
    checks += attribute_checks
    if keyed_by_attributes:
        checks += _VALUES_IN_KEY.format(condition=keyed_by_attributes, attributes=attribute_groups)
    return _FUNCTION.format(parameters=parameters, checks=checks, key=key, groups=groups) + ending
