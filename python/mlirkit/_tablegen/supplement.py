"""Merges hand-written entries into imported ones."""

from __future__ import annotations

from .constraints import import_constraint
from .entries import KINDS, Entry
from .scope import Scope

_NAMED_FIELDS = ("operand", "result", "attr", "region", "successor", "param", "case")
_ADDED_FIELDS = ("traits", "rule", "effect", "hooks")


def read(supplement: str) -> list[Entry]:
    """Return the entries of a supplement."""
    entries: list[Entry] = []
    for number, line in enumerate(supplement.splitlines(), 1):
        words = line.split()
        if not words or words[0].startswith("#") or line.startswith(("schema ", "dialect ")):
            continue
        if not line[0].isspace():
            if len(words) < 2 or words[0] not in KINDS:
                raise ValueError(f"line {number} of the supplement opens no entry: {line}")
            entries.append(Entry(words[0], words[1], " ".join(words[2:])))
        elif not entries:
            raise ValueError(f"line {number} of the supplement is outside any entry: {line.strip()}")
        else:
            entries[-1].fields.append(line.strip())
    return entries


def merge(scope: Scope, supplement: str) -> None:
    """Add the entries of a supplement. One that was imported too is changed field by field."""
    constraints = []
    for given in read(supplement):
        entry = scope.entries.setdefault((given.kind, given.name), Entry(given.kind, given.name))
        entry.rest = given.rest or entry.rest
        for field in given.fields:
            _override(entry, field, words := field.split())
            if words[0] in ("operand", "result", "attr", "region"):
                constraints += words[2:3]
    for name in constraints:
        if scope.dump[name].isa("Constraint") and ("constraint", name) not in scope.entries:
            import_constraint(scope, scope.dump[name])


def _drop_hooks(entry: Entry, dropped: list[str]) -> None:
    for index, field in enumerate(entry.fields):
        key, *hooks = field.split()
        if key == "hooks" and set(dropped) <= set(hooks):
            kept = [hook for hook in hooks if hook not in dropped]
            entry.fields[index : index + 1] = [" ".join([key, *kept])] if kept else []
            return
    raise ValueError(f"{entry.name} cannot do without hooks that it lacks: {' '.join(dropped)}")


def _override(entry: Entry, field: str, words: list[str]) -> None:
    if words[0] == "without":
        _drop_hooks(entry, words[1:])
        return
    key = words if words[0] in _ADDED_FIELDS else words[: 2 if words[0] in _NAMED_FIELDS else 1]
    for index, old in enumerate(entry.fields):
        if old.split()[: len(key)] == key and key[1:] != ["_"]:
            entry.fields[index] = field
            return
    entry.fields.append(field)
