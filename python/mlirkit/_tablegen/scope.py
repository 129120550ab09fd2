"""The state of one import, and what C++ names mean in the dialect's own code."""

from __future__ import annotations

import contextlib
import re
from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple, TypeVar

from .cpp import Untranslatable, normalize, unqualified
from .entries import Entries, Entry
from .records import Dump, Record, def_name, param_type

T = TypeVar("T")

BUILTIN_CLASSES = frozenset(
    """
    IntegerType IndexType FloatType ComplexType NoneType TupleType FunctionType
    VectorType FixedVectorType ScalableVectorType ShapedType TensorType
    RankedTensorType UnrankedTensorType BaseMemRefType MemRefType UnrankedMemRefType
    BFloat16Type Float16Type FloatTF32Type Float32Type Float64Type Float80Type Float128Type
    Float4E2M1FNType Float6E2M3FNType Float6E3M2FNType Float8E3M4Type Float8E4M3B11FNUZType
    Float8E4M3FNType Float8E4M3FNUZType Float8E4M3Type Float8E5M2FNUZType Float8E5M2Type Float8E8M0FNUType
    UnitAttr BoolAttr IntegerAttr FloatAttr StringAttr TypeAttr ArrayAttr DictionaryAttr
    AffineMapAttr IntegerSetAttr SymbolRefAttr FlatSymbolRefAttr TypedAttr ElementsAttr
    DenseElementsAttr DenseIntElementsAttr DenseFPElementsAttr DenseArrayAttr DenseBoolArrayAttr
    DenseI8ArrayAttr DenseI16ArrayAttr DenseI32ArrayAttr DenseI64ArrayAttr DenseF32ArrayAttr
    DenseF64ArrayAttr DistinctAttr LocationAttr FusedLoc StridedLayoutAttr
    """.split()
)
"""The classes that `is` knows."""

_CLASS_ALIASES = {"GraphType": "FunctionType", "GridAxesAttr": "DenseI16ArrayAttr"}

# The types that upstream defines in C++ alone, and that other dialects than their own may name.
_HAND_WRITTEN_TYPES = {
    "gpu::AsyncTokenType": "gpu.async.token",
    "gpu::MMAMatrixType": "gpu.mma_matrix",
    "gpu::SparseDnTensorHandleType": "gpu.sparse.dntensor_handle",
    "gpu::SparseSpGEMMOpHandleType": "gpu.sparse.spgemmop_handle",
    "gpu::SparseSpMatHandleType": "gpu.sparse.spmat_handle",
    "LLVM::LLVMVoidType": "llvm.void",
    "LLVM::LLVMTokenType": "llvm.token",
    "LLVM::LLVMLabelType": "llvm.label",
    "LLVM::LLVMMetadataType": "llvm.metadata",
}

_ABSTRACT_CLASSES = {
    "LLVM::DINodeAttr": "",
    "LLVM::DIScopeAttr": "DINodeAttr",
    "LLVM::DILocalScopeAttr": "DIScopeAttr",
    "LLVM::DITypeAttr": "DINodeAttr",
    "LLVM::DIVariableAttr": "DINodeAttr",
    "LLVM::TBAANodeAttr": "",
    "pdl::PDLType": "",
    "quant::QuantizedType": "",
}
ABSTRACT_CLASSES = {unqualified(cpp): base for cpp, base in _ABSTRACT_CLASSES.items()}
"""C++ base classes of types and attributes, with their own base. Each becomes a trait."""

_RENAMED_TRAITS = {
    "IsTerminator": "Terminator",
    "IsIsolatedFromAbove": "IsolatedFromAbove",
    "IsCommutative": "Commutative",
    "IsIdempotent": "Idempotent",
    "HasRecursiveMemoryEffects": "RecursiveMemoryEffects",
    "SymbolOpInterface": "Symbol",
}


def trait_name(cpp: str) -> str:
    """Return the schema's name for a C++ trait or interface."""
    if cpp == "gpu::TargetAttrInterface":
        return "GPUTargetAttrInterface"  # LLVM has one of the same name
    return _RENAMED_TRAITS.get(unqualified(cpp), unqualified(cpp))


class Class(NamedTuple):
    """What a C++ class of types or attributes is to a schema.

    At most one of name, trait and enum is set; none is for Type and Attribute.
    """

    is_type: bool = False
    name: str = ""  # for `is` and `storage`
    trait: str = ""  # for `has`
    enum: Record | None = None  # whose cases an IntegerAttr holds
    record: Record | None = None  # that defines name or trait, if TableGen does


_GENERAL_LOSS = re.compile(
    r"the (C\+\+ (class|type|parser and printer)|checks|condition|default value|effect|expression|format"
    r"|interface|rule|trait|type|whole \w+)\b"
)


class Loss(NamedTuple):
    """A part of a dialect that its schema leaves out."""

    subject: str
    what: str

    @property
    def kind(self) -> str:
        """What is left out, without the names and the C++ that are particular to this loss."""
        if self.what.endswith("kept as text"):
            return "the syntax of a type or an attribute, whose body is kept as text"
        general = _GENERAL_LOSS.match(self.what)
        return general[0] if general else self.what

    def __str__(self) -> str:
        return f"{self.subject}: {self.what}"


class Scope:
    """One dialect on its way from a dump to a schema.

    A shipped dialect has Go code for its hooks, and is tested against upstream. For
    any other, `is_shipped` is false: the schema asks for no code, and states only
    what is sure to hold.
    """

    def __init__(
        self, dump: Dump, dialect: Record, shipped: Collection[str], is_shipped: bool, verbatim: Collection[str] = ()
    ) -> None:
        self.dump, self.dialect, self.is_shipped = dump, dialect, is_shipped
        self.shipped = shipped  # the dialects that every context has
        self.name, self.namespace = dialect.text("name"), dialect.code("cppNamespace")
        self.entries = Entries()
        self.subject = self.name
        self.losses: dict[Loss, None] = {}  # in order, and each once

        self.verbatim = set(verbatim)  # the types and attributes whose bodies are kept as text
        self.parameters: dict[str, list[str]] = {}  # of the others, once they are imported
        self.shapeless: set[str] = set()  # those that are shaped or typed in C++ alone
        self.unknown_classes: set[str] = set()
        self.constraints: dict[Record, str] = {}
        self.enums: dict[str, Record] = {}  # by their names in the schema

        self._dialects = dump.all("Dialect")
        self._classes = {cpp: Class(True, name) for cpp, name in _HAND_WRITTEN_TYPES.items()}
        self._classes |= {cpp: Class(cpp.endswith("Type"), trait=unqualified(cpp)) for cpp in _ABSTRACT_CLASSES}
        self._enum_types: dict[str, Record] = {}
        for record in dump.all("AttrOrTypeDef", "TypeInterface", "AttrInterface", "EnumInfo", "EnumAttrInfo"):
            self._index(record)

    def _index(self, record: Record) -> None:
        def qualified(owner: Record, field: str) -> str:
            return normalize(f"{owner.text('cppNamespace')}::{record.text(field)}").removeprefix("::")

        if record.isa("AttrOrTypeDef"):
            dialect = record.record("dialect")
            if dialect.text("name") != "builtin" and record.text("mnemonic"):
                found = Class(record.isa("TypeDef"), def_name(record), record=record)
                self._classes[qualified(dialect, "cppClassName")] = found
        elif record.isa("TypeInterface", "AttrInterface"):
            cpp = qualified(record, "cppInterfaceName")
            self._classes[cpp] = Class(record.isa("TypeInterface"), trait=trait_name(cpp), record=record)
        else:
            self._enum_types[qualified(record, "className")] = record
            if self.owner(record) is self.dialect:  # its own code sees those in inner namespaces too
                self._enum_types[record.text("className")] = record
            if record.flag("genSpecializedAttr"):
                self._classes[qualified(record, "specializedAttrClassName")] = Class(enum=record)

    def declare(self, entry: Entry) -> None:
        """Make known a type or an attribute that only a supplement defines."""
        if entry.kind in ("type", "attr") and entry.rest:
            cpp = f"{self.namespace}::{entry.rest}".removeprefix("::")
            if self._classes.setdefault(cpp, Class(entry.kind == "type", entry.name)).record is None:
                self.parameters[entry.name] = [f.split()[1] for f in entry.fields if f.startswith("param ")]

    def lose(self, what: object) -> None:
        """Record that the schema leaves out a part of what is being imported."""
        self.losses[Loss(self.subject, str(what))] = None

    @contextlib.contextmanager
    def losing(self) -> Iterator[None]:
        """Record what the body cannot translate, and go on after it."""
        try:
            yield
        except Untranslatable as error:
            self.lose(error)

    def find(self, table: Mapping[str, T], cpp: str) -> T | None:
        """Look a name up in the dialect's namespace, and then in each one around it."""
        outer = self.namespace.removeprefix("::").split("::")
        for depth in range(len(outer), -1, -1):
            if (name := "::".join([*outer[:depth], cpp.removeprefix("::")])) in table:
                return table[name]
        return None

    def find_class(self, cpp: str) -> Class | None:
        if cpp in ("Type", "Attribute"):
            return Class(cpp == "Type")
        if (cpp := _CLASS_ALIASES.get(cpp, cpp)) in BUILTIN_CLASSES:
            return Class(cpp.endswith("Type"), cpp)
        return self.find(self._classes, cpp)

    def require_class(self, cpp: str) -> Class:
        found = self.find_class(cpp)
        if found is None:
            self.unknown_classes.add(cpp)
            raise Untranslatable(f"the C++ class {cpp}")
        return found

    def find_enum(self, cpp: str) -> Record | None:
        return self.find(self._enum_types, cpp)

    def enum_of(self, attr: Record) -> tuple[Record | None, Record | None]:
        """Return the enum whose cases an attribute holds, and its definition unless it is an IntegerAttr."""
        if attr.base_attr.isa("EnumInfo", "EnumAttrInfo"):
            return attr.base_attr, None
        found = self.find_class(attr.code("storageType")) or Class()
        if found.record and found.name not in self.verbatim:
            params = found.record.dag("parameters")
            enum = found.record.record("enum") or (self.find_enum(param_type(params[0])) if len(params) == 1 else None)
            if enum:
                return enum, found.record
        return found.enum, None

    def owner(self, record: Record) -> Record | None:
        """Return the dialect in whose namespace an enum or an interface lies, the innermost if several."""
        namespace = record.code("cppNamespace").removeprefix("::") + "::"
        owners = [
            dialect
            for dialect in self._dialects
            if dialect.text("name") != "builtin"
            and namespace.startswith(dialect.code("cppNamespace").removeprefix("::") + "::")
        ]
        return max(owners, key=lambda d: (len(d.code("cppNamespace")), d is self.dialect), default=None)
