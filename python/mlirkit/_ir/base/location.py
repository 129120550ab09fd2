"""Where an operation came from."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, overload

from ..runtime import message, protocol
from . import scope
from .nodes import Attribute, number_of, numbers_of, wrap
from .state import resolve
from .tickets import WithoutCObject
from .uniquing import Description, describe, description, make, string_id, text_of, unaliased

if TYPE_CHECKING:
    from .context import Context

_FILE_PARAMETERS = {2: ("line", "col"), 4: ("start_line", "start_col", "end_line", "end_col")}
_UNKNOWN = description(protocol.UNKNOWN_LOC, "", (), (), b"")


class Location(WithoutCObject):
    """A place in a source. As a context manager, the default for new operations."""

    _CAPSULE = "ir.Location"
    __slots__ = ("_ctx_", "_id_")
    _ctx_: Context
    _id_: int  # 0 for the unknown location

    current: scope.Current[Location | None] = scope.Current("location")

    @staticmethod
    def _at(context: Context, number: int) -> Location:
        location = object.__new__(Location)
        location._ctx_, location._id_ = context, number
        return location

    @staticmethod
    def _of_node(context: Context, number: int) -> Location:
        return Location._at(context, 0 if describe(context, number).kind == protocol.UNKNOWN_LOC else number)

    @staticmethod
    def unknown(context: Context | None = None) -> Location:
        """Return `loc(unknown)`."""
        return Location._at(resolve(context), 0)

    @overload
    @staticmethod
    def file(filename: str, line: int, col: int, context: Context | None = None) -> Location: ...
    @overload
    @staticmethod
    def file(
        filename: str, start_line: int, start_col: int, end_line: int, end_col: int, context: Context | None = None
    ) -> Location: ...
    @staticmethod
    def file(filename: str, *place: Any, context: Context | None = None, **named: int) -> Location:
        """Return `loc("filename":line:col)`, or a range.

        After the name come `line, col` or `start_line, start_col, end_line, end_col`, then `context`.
        """
        if len(place) == 2 and not named and type(filename) is str:  # some scripts make one for each operation
            context, (line, col) = resolve(context), place
            if type(line) is int and type(col) is int and 0 <= line <= message.MASK and 0 <= col <= message.MASK:
                return Location._at(context, _position_id(context, filename, line, col))
        if len(place) in (3, 5) and not named:
            place, context = place[:-1], place[-1]
        names = _FILE_PARAMETERS.get(len(place) + len(named))
        if names is None or named.keys() != set(names[len(place) :]):
            raise TypeError("expected line and col, or start_line, start_col, end_line and end_col")
        place += tuple([named[name] for name in names[len(place) :]])
        if not all(hasattr(n, "__index__") and -(1 << 31) <= n <= message.MASK for n in place):
            raise TypeError(f"lines and columns must be 32-bit integers, not {place}")
        context, position = resolve(context), tuple([int(n) & message.MASK for n in place * (4 // len(place))])
        return Location._at(context, make(context, protocol.FILE_LOC, position, (string_id(context, filename),)))

    @staticmethod
    def name(name: str, childLoc: Location | None = None, context: Context | None = None) -> Location:
        """Return `loc("name"(childLoc))`."""
        context = resolve(context)
        child = 0 if childLoc is None else as_location(childLoc, context)._id_
        refs = string_id(context, name), child or make(context, protocol.UNKNOWN_LOC)
        return Location._at(context, make(context, protocol.NAME_LOC, (), refs))

    @staticmethod
    def callsite(callee: Location, frames: Sequence[Location], context: Context | None = None) -> Location:
        """Return the location of callee as called from frames, innermost first."""
        context = resolve(context)
        if not frames:
            raise ValueError("No caller frames provided.")
        *inner, number = _nodes(context, [callee, *frames])
        for frame in reversed(inner):
            number = make(context, protocol.CALL_SITE_LOC, refs=(frame, number))
        return Location._at(context, number)

    @staticmethod
    def fused(
        locations: Sequence[Location], metadata: Attribute | None = None, context: Context | None = None
    ) -> Location:
        """Return `loc(fused<metadata>[locations])`."""
        context = resolve(context)
        head = 0 if metadata is None else number_of(context, metadata, Attribute, "metadata")
        return Location._of_node(context, make(context, protocol.FUSED_LOC, refs=(head, *_nodes(context, locations))))

    @staticmethod
    def from_attr(attribute: Attribute, context: Context | None = None) -> Location:
        """Return the location that an attribute is."""
        context = attribute.context if context is None and isinstance(attribute, Attribute) else resolve(context)
        number = number_of(context, attribute, Attribute, "attribute")
        if attribute._parts.kind < protocol.UNKNOWN_LOC:
            raise ValueError(f"{attribute} is not a location")
        return Location._of_node(context, number)

    @property
    def context(self) -> Context:
        """The context that owns this location."""
        return self._ctx_

    @property
    def attr(self) -> Attribute:
        """This location as an attribute."""
        return wrap(self._ctx_, self._id_ or make(self._ctx_, protocol.UNKNOWN_LOC))

    @property
    def _parts(self) -> Description:
        return describe(self._ctx_, self._id_) if self._id_ else _UNKNOWN

    def _as(self, kind: int, what: str) -> Description:
        if self._parts.kind != kind:
            raise ValueError(f"{self} is not a {what} location")
        return self._parts

    def _text(self, kind: int, what: str) -> str:
        return text_of(self._ctx_, self._as(kind, what).refs[0])

    def _position(self, index: int) -> int:
        """Return a line or a column, or -1 if this is no file location."""
        return self._parts.ints[index] if self.is_a_file() else -1

    def is_a_file(self) -> bool:
        return self._parts.kind == protocol.FILE_LOC

    def is_a_name(self) -> bool:
        return self._parts.kind == protocol.NAME_LOC

    def is_a_callsite(self) -> bool:
        return self._parts.kind == protocol.CALL_SITE_LOC

    def is_a_fused(self) -> bool:
        return self._parts.kind == protocol.FUSED_LOC

    @property
    def filename(self) -> str:
        return self._text(protocol.FILE_LOC, "file")

    @property
    def start_line(self) -> int:
        return self._position(0)

    @property
    def start_col(self) -> int:
        return self._position(1)

    @property
    def end_line(self) -> int:
        return self._position(2)

    @property
    def end_col(self) -> int:
        return self._position(3)

    @property
    def name_str(self) -> str:
        return self._text(protocol.NAME_LOC, "name")

    @property
    def child_loc(self) -> Location:
        return Location._of_node(self._ctx_, self._as(protocol.NAME_LOC, "name").refs[1])

    @property
    def callee(self) -> Location:
        return Location._of_node(self._ctx_, self._as(protocol.CALL_SITE_LOC, "call site").refs[0])

    @property
    def caller(self) -> Location:
        return Location._of_node(self._ctx_, self._as(protocol.CALL_SITE_LOC, "call site").refs[1])

    @property
    def locations(self) -> list[Location]:
        """The parts of a fused location. Any other has none."""
        return [Location._of_node(self._ctx_, n) for n in self._parts.refs[1:]] if self.is_a_fused() else []

    def emit_error(self, message: str) -> None:
        """Report an error here to the context's handlers, or else to standard error."""
        self._ctx_._emit_error(self, str(message))

    def __enter__(self) -> Location:
        scope.enter(self, self._ctx_, self, None)
        return self

    __exit__ = scope.leave

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Location) or self._ctx_ is not other._ctx_:
            return False
        return self._id_ == other._id_ or (self._id_ | other._id_ >= protocol.FIRST_ALIAS and hash(self) == hash(other))

    def __hash__(self) -> int:
        """Return the location's own number."""
        return unaliased(self._ctx_, self._id_)

    def __repr__(self) -> str:
        return str(self.attr) if self._id_ else "loc(unknown)"


def _position_id(context: Context, filename: str, line: int, col: int) -> int:
    """Return an alias of a position in a file."""
    key = protocol.FILE_LOC, filename, line, col
    alias = context._node_ids.get(key)
    if alias is None:
        name, alias = string_id(context, filename), next(context._aliases)
        context._post(protocol.CMD_POSITION, alias, name, line, col)
        context._node_ids[key] = alias
    return alias


def _nodes(context: Context, locations: Sequence[Location]) -> tuple[int, ...]:
    return numbers_of(context, [as_location(location).attr for location in locations], Attribute, "a location")


def as_location(loc: object, context: Context | None = None) -> Location:
    if not isinstance(loc, Location):
        raise TypeError(f"expected a Location, but got {type(loc).__name__}")
    if context is not None and loc._ctx_ is not context:
        raise ValueError("the location belongs to another context")
    return loc
