"""Reads the headers of functions in LLVM IR as LLVM prints it, and writes the functions that stand around them."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

_HEADER = re.compile(r'^(define|declare) (.*?) ?@("[^"]*"|[-\w$.]+)(\(.*)$', re.MULTILINE)
_GLOBAL = re.compile(r'^@("[^"]*"|[-\w$.]+) = (?!external |extern_weak )', re.MULTILINE)
_REFERENCE = re.compile(r'"[^"]*"|@("[^"]*"|[-\w$.]+)')
_BEFORE_ATTRIBUTES = re.compile(r"( (local_)?unnamed_addr)?( addrspace\(\d+\))?")
_TOKEN = re.compile(r'"[^"]*"|.')
_LOCAL = {"private", "internal", "available_externally"}
_LINKAGE = {
    *("linkonce", "linkonce_odr", "weak", "weak_odr", "external", "extern_weak"),
    *("dso_local", "dso_preemptable", "default", "hidden", "protected", "dllimport", "dllexport"),
}

# LLVM calls these to round to bfloat on most CPUs, and GCC's library has them only from version 13.
_BFLOAT_ROUNDING = {
    "__truncsfbf2": """
define weak hidden bfloat @__truncsfbf2(float %x) {
  %bits = bitcast float %x to i32
  %high = lshr i32 %bits, 16
  %odd = and i32 %high, 1
  %half = add i32 %odd, 32767
  %sum = add i32 %bits, %half
  %nearest = lshr i32 %sum, 16
  %quiet = or i32 %high, 64
  %nan = fcmp uno float %x, %x
  %wide = select i1 %nan, i32 %quiet, i32 %nearest
  %narrow = trunc i32 %wide to i16
  %result = bitcast i16 %narrow to bfloat
  ret bfloat %result
}""",
    # Rounding to odd on the way through float keeps the second rounding exact.
    "__truncdfbf2": """
define weak hidden bfloat @__truncdfbf2(double %x) {
  %near = fptrunc double %x to float
  %back = fpext float %near to double
  %inexact = fcmp one double %back, %x
  %above = fcmp ogt double %back, %x
  %positive = fcmp ogt double %x, 0.0
  %outward = icmp eq i1 %above, %positive
  %grew = and i1 %inexact, %outward
  %step = zext i1 %grew to i32
  %sticky = zext i1 %inexact to i32
  %bits = bitcast float %near to i32
  %inward = sub i32 %bits, %step
  %odd = or i32 %inward, %sticky
  %float = bitcast i32 %odd to float
  %result = fptrunc float %float to bfloat
  ret bfloat %result
}""",
}


class Header(NamedTuple):
    """The first line of a function."""

    name: bytes
    is_defined: bool
    prefix: list[str]  # linkage, calling convention, the result's attributes and its type
    parameters: list[list[str]]  # for each, its type, its attributes and, in a definition, its name


def headers(code: str) -> list[Header]:
    found = []
    for keyword, prefix, name, rest in _HEADER.findall(code):
        parameters = _split(_split(rest, " ")[0][1:-1], ",")
        found.append(Header(_unquote(name), keyword == "define", _words(prefix), [_words(p) for p in parameters]))
    return found


def _split(text: str, separator: str) -> list[str]:
    """Split text at the separators that are outside brackets and quotes."""
    parts, depth = [""], 0
    for token in _TOKEN.findall(text):
        depth += (token in "([{<") - (token in ")]}>")
        if token == separator and not depth:
            parts.append("")
        else:
            parts[-1] += token
    return [part.strip() for part in parts if part.strip()]


def _words(text: str) -> list[str]:
    """Split text into words, of which a type is one."""
    words: list[str] = []
    for word in _split(text, " "):
        if word.startswith("addrspace(") and words:
            words[-1] += " " + word
        else:
            words.append(word)
    return words


def _unquote(name: str) -> bytes:
    return re.sub(
        rb"\\(\\|\w\w)", lambda m: bytes.fromhex(m[1].decode()) if m[1] != b"\\" else b"\\", name.strip('"').encode()
    )


def symbol(name: bytes) -> str:
    """Return the reference to a global, with every byte of its name escaped."""
    return '@"' + "".join(f"\\{byte:02X}" for byte in name) + '"'


def defined(code: str) -> set[bytes]:
    """Return the names of the functions and globals that code defines."""
    functions = [name for keyword, _, name, _ in _HEADER.findall(code) if keyword == "define"]
    return set(map(_unquote, functions + _GLOBAL.findall(code)))


def renamed(code: str, names: Mapping[bytes, bytes]) -> str:
    """Return code with new names for some functions and globals."""

    def rename(found: re.Match[str]) -> str:
        new = found[1] and names.get(_unquote(found[1]))
        return found[0] if not new else f"@{new.decode()}" if re.fullmatch(rb"[a-zA-Z_][\w.]*", new) else symbol(new)

    return _REFERENCE.sub(rename, code) if names else code


def without_builtins(code: str, names: re.Pattern[str] | None = None) -> str:
    """Return code in which LLVM takes no defined function, or none of those names, for the C library's."""

    def mark(found: re.Match[str]) -> str:
        if found[1] == "declare" or (names and not names.fullmatch(found[3])):
            return found[0]
        parameters = found.start(4) - found.start() + len(_split(found[4], " ")[0])
        end = (_BEFORE_ATTRIBUTES.match(found[0], parameters) or found).end()
        return f"{found[0][:end]} nobuiltin{found[0][end:]}"

    return _HEADER.sub(mark, code)


def packed_entries(functions: list[Header]) -> str:
    """Return `void _mlir_NAME(void **)` for each exported function: pointers to its arguments, then to its result."""
    taken = {function.name for function in functions}
    return "".join(
        _packed_entry(function)
        for function in functions
        if function.is_defined and not _LOCAL.intersection(function.prefix) and b"_mlir_" + function.name not in taken
    )


def _packed_entry(function: Header) -> str:
    lines = [f"\ndefine void {symbol(b'_mlir_' + function.name)}(ptr %packed) {{"]

    def address(index: int) -> str:
        lines.append(f"%slot{index} = getelementptr ptr, ptr %packed, i64 {index}")
        lines.append(f"%address{index} = load ptr, ptr %slot{index}")
        return f"ptr %address{index}, align 1"

    fixed = [words for words in function.parameters if words != ["..."]]
    arguments = []
    for index, words in enumerate(fixed):
        lines.append(f"%argument{index} = load {words[0]}, {address(index)}")
        arguments.append(" ".join([*words[:-1], f"%argument{index}"]))
    convention = " ".join(word for word in function.prefix if word not in _LINKAGE)
    signature = ", ".join(words[0] for words in function.parameters)
    # Inlining would compile every function twice.
    call = f"call {convention} ({signature}) {symbol(function.name)}({', '.join(arguments)}) noinline"
    if function.prefix[-1] == "void":
        lines.append(call)
    else:
        lines.append(f"%result = {call}")
        lines.append(f"store {function.prefix[-1]} %result, {address(len(fixed))}")
    return "\n".join([*lines, "ret void", "}\n"])


def forwarders(addresses: Mapping[bytes, int]) -> str:
    """Return functions of those names that jump to those addresses, whatever their arguments are."""
    return "".join(
        f'define hidden void {symbol(name)}(...) "thunk" {{\n'
        f"  musttail call void (...) inttoptr (i64 {address} to ptr)(...)\n  ret void\n}}\n"
        for name, address in addresses.items()
    )


def bfloat_rounding(code: str, functions: Iterable[Header]) -> str:
    """Return the routines that code on bfloat values may need."""
    if "bfloat" not in code:
        return ""
    taken = {function.name for function in functions}
    return "".join(body for name, body in _BFLOAT_ROUNDING.items() if name.encode() not in taken) + "\n"
