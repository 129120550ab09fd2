"""Writes definitions as the YAML that `mlir-linalg-ods-yaml-gen` reads. PyYAML is not needed."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any, ClassVar, TextIO

from ..... import _lazy

__all__ = ["YAMLObject", "yaml_dump", "yaml_dump_all"]

# Text that YAML reads as itself without quotes.
_PLAIN = re.compile(r"(?!(?i:y|n|yes|no|on|off|true|false|null)$)[A-Za-z_](?:(?!: | #)[ -~])*(?<![ :])")


class YAMLObject:
    """Is written as a mapping with a tag."""

    yaml_tag: ClassVar[str]

    def to_yaml_custom_dict(self) -> dict[str, Any]:
        raise NotImplementedError

    def as_linalg_yaml(self) -> str | None:
        return yaml_dump(self)

    @classmethod
    def to_yaml(cls, dumper: Any, self: YAMLObject) -> Any:
        """Serve as a representer for PyYAML."""
        return dumper.represent_mapping(cls.yaml_tag, self.to_yaml_custom_dict())


_YAMLObject = YAMLObject


def multiline_str_representer(dumper: Any, data: str) -> Any:
    """Serve as a representer for PyYAML, which keeps the lines of a text."""
    return dumper.represent_scalar("tag:yaml.org,2002:str", data, style="|" if "\n" in data else None)


def _scalar(value: object) -> str:
    if not isinstance(value, str):
        return json.dumps(value)
    if _PLAIN.fullmatch(value):
        return value
    return "'" + value.replace("'", "''") + "'" if value.isprintable() else json.dumps(value, ensure_ascii=False)


def _parts(value: Any, sort_keys: bool) -> tuple[str, list[str]]:
    """Return what follows a key on its line, and the lines below that, without their indentation."""
    if isinstance(value, YAMLObject):
        return value.yaml_tag, _parts(value.to_yaml_custom_dict(), sort_keys)[1]
    if isinstance(value, dict) and value:
        keys = sorted(value) if sort_keys else value
        return "", [line for key in keys for line in _entry(f"{_scalar(key)}:", value[key], sort_keys)]
    if isinstance(value, list | tuple) and value:
        return "", [line for item in value for line in _item(item, sort_keys)]
    if isinstance(value, str) and "\n" in value and value == value.strip() and value.replace("\n", "").isprintable():
        return "|-", value.split("\n")
    return _scalar(value), []


def _indented(lines: list[str]) -> Iterator[str]:
    return (line and "  " + line for line in lines)


def _entry(key: str, value: Any, sort_keys: bool) -> list[str]:
    head, lines = _parts(value, sort_keys)
    return [f"{key} {head}".rstrip(), *(lines if isinstance(value, list | tuple) else _indented(lines))]


def _item(value: Any, sort_keys: bool) -> list[str]:
    head, lines = _parts(value, sort_keys)
    return [f"- {head or lines.pop(0)}", *_indented(lines)]


def yaml_dump_all(
    data: Iterable[Any],
    sort_keys: bool = False,
    explicit_start: bool = True,
    stream: TextIO | None = None,
    **kwargs: object,
) -> str | None:
    """Return a document for each item, or write them to stream. PyYAML's options for the layout are ignored."""
    text = ""
    for document in data:
        head, lines = _parts(document, sort_keys)
        start = f"--- {head}".rstrip() if explicit_start or text else head
        text += "".join(
            f"{line}\n" for line in [*filter(None, [start]), *(_indented(lines) if head == "|-" else lines)]
        )
    if stream is None:
        return text
    stream.write(text)
    return None


def yaml_dump(data: Any, sort_keys: bool = False, **kwargs: Any) -> str | None:
    """Do as `yaml_dump_all` for one document."""
    return yaml_dump_all([data], sort_keys, **{"explicit_start": False, **kwargs})


_lazy.complete(globals())
