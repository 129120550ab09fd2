"""Checks and converts the arguments of builders.

Each error has upstream's exception type, and names the operation and the parameter.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

from ..base.checks import is_sequence, iterable
from ..base.context import Context
from ..base.errors import MLIRError
from ..base.nodes import Attribute, Type
from ..base.uniquing import make
from ..graph.block import Block
from ..graph.operation import OperationBase
from ..graph.value import Value
from ..graph.value_lists import OpResultList
from ..runtime import protocol
from .builder_kinds import AttributeBuilder, attribute_builders

if TYPE_CHECKING:
    from .builder import Builder

# How many items a group of operands or results takes, as in _ODS_OPERAND_SEGMENTS.
SINGLE, OPTIONAL, VARIADIC = 1, 0, -1

# Besides SINGLE and OPTIONAL, an attribute may be a flag that any true value sets,
# or be given by its number in the context of the operation's result type.
UNIT, NUMBERED = 2, 3

_CASES = int, str

fallback_builders: dict[str, AttributeBuilder] = {}
"""Builders for kinds that have none upstream. They leave those kinds free for users to register."""


def as_value(argument: object) -> Value:
    """Return a value, or the only result of an operation. Raise ValueError for anything else."""
    if isinstance(argument, Value):
        return argument
    if isinstance(argument, OperationBase):
        return argument.operation._only_result()
    if isinstance(argument, OpResultList) and len(argument) == 1:
        only: Value = argument._uncast()[0]
        return only
    raise ValueError(_found(argument))


def _found(item: object) -> str:
    return "contained a None item" if item is None else f"got {type(item).__name__}"


def as_values(argument: object) -> list[Value]:
    """Return the values in a sequence, or the results of an operation. None has none."""
    if isinstance(argument, OperationBase):
        return list(argument.operation._result_values())
    return [as_value(item) for item in _items(argument)]


def _items(argument: object) -> Iterable[Any]:
    if argument is None:
        return ()
    if isinstance(argument, str | bytes | Attribute) or (items := iterable(argument)) is None:
        raise ValueError(f"got {type(argument).__name__}")
    return items


def _named(parameter: str) -> str:
    return f" (parameter '{parameter}')" if parameter else ""


def _subject(noun: str, builder: Builder, index: int, parameter: str) -> str:
    return f'{noun} {index}{_named(parameter)} of operation "{builder.name}"'


def _is_flat(builder: Builder, parameter: str) -> bool:
    """Say whether a group is the whole list given to `build_generic`, whose errors then name the item."""
    return not parameter and not builder.has_segments


def single_operand(builder: Builder, index: int, argument: Any, context: Context) -> Value:
    """Do as `operand_group` for one value, but quickly for what a value caster has wrapped."""
    original: Value | None = getattr(argument, "_original_", None) if isinstance(argument, Value) else None
    if original is not None and original._ctx_ is context:
        return original
    return operand_group(builder, index, argument, context)[0]


def operand_columns(
    builder: Builder, index: int, argument: Any, context: Context
) -> tuple[Sequence[Value], list[int], list[int]]:
    """Do as `operand_group`, and return the handles and the types of the values too."""
    values = operand_group(builder, index, argument, context)
    return values, [value._h for value in values], [value._type for value in values]


def operand_group(builder: Builder, index: int, argument: Any, context: Context) -> Sequence[Value]:
    """Return the live values of context that an argument gives for an operand group."""
    parameter, arity = builder.operands[index]
    values: Sequence[Any] = argument if arity == VARIADIC else (argument,)
    if type(values) is list or type(values) is tuple:
        originals = []
        for value in values:
            if not isinstance(value, Value):
                if not isinstance(value, OperationBase) or not isinstance(value := value.operation._results, Value):
                    break
            original: Any = value if value._ctx_ is context else getattr(value, "_original_", value)
            if original._ctx_ is not context:
                break
            originals.append(original)
        else:
            return originals
    if argument is None and arity == OPTIONAL:
        return ()
    subject = _subject("Operand", builder, index, parameter)
    is_many = isinstance(argument, OperationBase | None) or iterable(argument) is not None
    if arity == VARIADIC and not builder.has_segments and not is_many:
        # Upstream's exception depends on whether the operation records its groups' sizes.
        raise TypeError(f"{subject} must be a Sequence of Values (got {type(argument).__name__})")
    if argument is None and arity == SINGLE:
        raise ValueError(f"{subject} must be a Value (was None and operand is not optional)")
    if arity == VARIADIC and _is_flat(builder, parameter) and isinstance(argument, list | tuple):
        for position, item in enumerate(argument):
            try:
                as_value(item)
            except ValueError as error:
                raise ValueError(f"{_subject('Operand', builder, position, '')} must be a Value ({error})") from None
    try:
        values = [v._alive() for v in (as_values(argument) if arity == VARIADIC else [as_value(argument)])]
    except ValueError as error:
        wanted = "a Sequence of Values" if arity == VARIADIC else "a Value"
        raise ValueError(f"{subject} must be {wanted} ({error})") from None
    except RuntimeError as error:
        raise RuntimeError(f"{subject}: {error}") from None
    if any(value._ctx_ is not context for value in values):
        raise ValueError(f"{subject} belongs to another context")
    return values


def result_group(builder: Builder, index: int, argument: Any, context: Context) -> tuple[int, ...]:
    """Return the numbers of the types that an argument gives for a result group."""
    parameter, arity = builder.results[index]
    if arity != VARIADIC and isinstance(argument, Type) and argument._ctx_ is context:
        return (argument._id_,)
    if argument is None and arity != SINGLE:
        return ()
    items = (argument,) if arity != VARIADIC else argument if type(argument) is list else iterable(argument)
    if items is None or isinstance(items, str):
        subject = _subject("Result", builder, index, parameter)
        raise TypeError(f"{subject} must be a Sequence of Types (got {type(argument).__name__})")
    numbers: list[int] = []
    for item in items:
        if not isinstance(item, Type) or item._ctx_ is not context:
            if isinstance(item, Type):
                fault = "belongs to another context"
            elif arity == VARIADIC and _is_flat(builder, parameter):
                index, fault = len(numbers), f"must be a Type ({_found(item)})"
            elif arity == VARIADIC:
                fault = f"must be a Sequence of Types ({_found(item)})"
            else:
                fault = f"must be a Type ({'was None and result is not optional' if item is None else _found(item)})"
            raise ValueError(f"{_subject('Result', builder, index, parameter)} {fault}")
        numbers.append(item._id_)
    return tuple(numbers)


def block_handles(builder: Builder, groups: Sequence[Any], context: Context) -> tuple[int, ...]:
    what = f'A successor of operation "{builder.name}"'
    handles = []
    for group in groups:
        for block in iterable(group) or () if is_sequence(group) else (group,):
            if not isinstance(block, Block):
                raise TypeError(f"{what} must be a Block, not {type(block).__name__}")
            handles.append(block._handle_in(context, what))
    return tuple(handles)


def attribute_number(builder: Builder, index: int, argument: Any, context: Context) -> int:
    """Return the number of the attribute that an argument stands for, or 0 for none."""
    name, parameter, kind, arity = builder.attributes[index]
    if arity == UNIT:
        return make(context, protocol.UNIT_ATTR) if argument else 0
    if isinstance(argument, Attribute) and argument._ctx_ is context:
        return argument._id_
    convert = attribute_builders.get(kind) or fallback_builders.get(kind)
    if isinstance(argument, _CASES) and (number := context._node_ids.get((convert, type(argument), argument))):
        return number  # the builder of an enum has left it there
    if convert and not isinstance(argument, Attribute):
        try:
            argument = convert(argument, context=context)
        except (MLIRError, AttributeError, OverflowError, RuntimeError, TypeError, ValueError) as error:
            error.args = (f'Invalid attribute "{name}"{_named(parameter)} of operation "{builder.name}": {error}',)
            raise
        if isinstance(argument, Attribute) and argument._ctx_ is context:
            return argument._id_
    where = f'for the key "{name}"{_named(parameter)} when attempting to create the operation "{builder.name}"'
    if argument is None:
        raise RuntimeError(f"Found an invalid (`None`?) attribute value {where}")
    if isinstance(argument, Attribute):
        raise ValueError(f"The attribute {where} belongs to another context")
    raise TypeError(f"Invalid attribute value {where} (got {type(argument).__name__})")
