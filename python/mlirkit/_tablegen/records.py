"""The output of `llvm-tblgen --dump-json`."""

from __future__ import annotations

import json
from typing import Any, NamedTuple

from .cpp import normalize


class Argument(NamedTuple):
    """An entry of a dag: a record or a string, with a name."""

    name: str
    record: Record
    text: str


class Record:
    """One TableGen def. A field that it lacks reads as empty, and a missing record is false."""

    def __init__(self, dump: _Run, name: str, fields: dict[str, Any]) -> None:
        self._dump, self.name, self._fields = dump, name, fields
        self.extension = dump.extension
        self.anonymous = fields.get("!anonymous") is True
        self.classes = self.strings("!superclasses")

    def __bool__(self) -> bool:
        return bool(self.name)

    def isa(self, *classes: str) -> bool:
        return any(name in self.classes for name in classes)

    def _list(self, field: str) -> list[Any]:
        value = self._fields.get(field)
        return value if isinstance(value, list) else []

    def text(self, field: str) -> str:
        value = self._fields.get(field)
        return value if isinstance(value, str) else ""

    def code(self, field: str) -> str:
        """Return a field that holds C++, in normal form."""
        return normalize(self.text(field))

    def integer(self, field: str) -> int:
        value = self._fields.get(field)
        return value if isinstance(value, int) else 0

    def flag(self, field: str) -> bool:
        return self.integer(field) != 0

    def record(self, field: str) -> Record:
        return self._dump.resolve(self._fields.get(field))

    def records(self, field: str) -> list[Record]:
        return [self._dump.resolve(item) for item in self._list(field)]

    def strings(self, field: str) -> list[str]:
        return [item for item in self._list(field) if isinstance(item, str)]

    def dag(self, field: str) -> list[Argument]:
        dag = self._fields.get(field)
        pairs = dag.get("args", ()) if isinstance(dag, dict) else ()
        return [
            Argument(name or "", self._dump.resolve(value), value if isinstance(value, str) else "")
            for value, name in pairs
        ]

    @property
    def base_attr(self) -> Record:
        """The attribute that this one wraps, through any number of wrappers."""
        base = self.record("baseAttr")
        return base.base_attr if base else self


class _Run:
    """The records of one run of TableGen, by the names that they know each other by."""

    def __init__(self, extension: str) -> None:
        self.extension = extension
        self.records: dict[str, Record] = {}
        self.missing = Record(self, "", {})

    def resolve(self, value: object) -> Record:
        return self.records.get(value.get("def", ""), self.missing) if isinstance(value, dict) else self.missing


class Dump:
    """All records of one run of TableGen, or of several."""

    def __init__(self, data: str | bytes) -> None:
        self._by_classes: dict[tuple[str, ...], list[Record]] = {}
        self._by_name: dict[str, list[Record]] = {}
        self.missing = _Run("").missing
        self.add(data)

    def add(self, data: str | bytes, extension: str = "") -> None:
        """Add another run, whose names may clash with earlier ones. A record from the same line is the same."""
        try:
            objects = json.loads(data)
        except (ValueError, RecursionError) as error:
            raise ValueError(f"this is not the output of llvm-tblgen --dump-json: {error}") from None
        if not isinstance(objects, dict):
            raise ValueError("this is not the output of llvm-tblgen --dump-json: expected an object")
        run = _Run(extension)
        for name, fields in objects.items():
            if isinstance(fields, dict) and not name.startswith("!"):
                record, namesakes = Record(run, name, fields), self._by_name.setdefault(name, [])
                same = (
                    old for old in namesakes if not old.anonymous and old.strings("!locs") == record.strings("!locs")
                )
                run.records[name] = next(same, record)
                if run.records[name] is record:
                    namesakes.append(record)
        self._by_classes.clear()

    def __getitem__(self, name: str) -> Record:
        return self._by_name.get(name, [self.missing])[0]

    def all(self, *classes: str) -> list[Record]:
        """Return the records of any of the classes, sorted by name."""
        if classes not in self._by_classes:
            found = [record for records in self._by_name.values() for record in records if record.isa(*classes)]
            self._by_classes[classes] = sorted(found, key=lambda record: record.name)
        return self._by_classes[classes]


def op_name(op: Record) -> str:
    return f"{op.record('opDialect').text('name')}.{op.text('opName')}"


def op_class(op: Record) -> str:
    """Return the record's name without the dialect's prefix."""
    prefix, _, name = op.name.partition("_")
    return name if prefix and name else op.name


def def_name(definition: Record) -> str:
    """Return the full name of a type or an attribute."""
    return f"{definition.record('dialect').text('name')}.{definition.text('mnemonic')}"


def param_type(param: Argument) -> str:
    """Return the C++ type of a parameter of a type or an attribute."""
    return param.record.code("cppType") or normalize(param.text)
