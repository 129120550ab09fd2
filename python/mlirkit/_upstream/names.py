"""Says where each name comes from that `_lazy.complete` adds to a module.

`tests/test_upstream_surface.py` finds those that are missing. A module's own names come first.
"""

from __future__ import annotations

import functools
import importlib
from typing import Any, NamedTuple


class Source(NamedTuple):
    """A module, perhaps relative to mlirkit, and the dotted name of something in it, if not it itself is meant."""

    module: str
    path: str = ""

    def load(self) -> Any:
        module = importlib.import_module(self.module, __name__.partition(".")[0])
        return functools.reduce(getattr, filter(None, self.path.split(".")), module)


Sources = dict[str, Source]


def _from(module: str, names: str, prefix: str = "") -> Sources:
    """Stand for `from module import name as PREFIXname`, for each of the words in names."""
    return {prefix + name: Source(module, name) for name in names.split()}


def _modules(names: str, package: str = "") -> Sources:
    return {name: Source(package + name) for name in names.split()}


def _all_of(module: str) -> Sources:
    """Stand for `from module import *`."""
    return _from(module, " ".join(Source(module, "__all__").load()))


_COMMON = ".dialects._ods_common"
_HELPERS = "._upstream.helpers"
_LANG = ".dialects.linalg.opdsl.lang"

_HINTS = _from("typing", "Any Callable Dict List Optional Sequence Tuple Union")
_REGION_OP = _from(".extras.meta", "region_op")
_TYPE_TESTS = _from(_HELPERS, "_is_any_of _is_float_type _is_integer_like_type _isa")  # of LLVM 19 to 21
_RESULT_GETTERS = _from(_COMMON, "get_op_result_or_op_results get_op_result_or_value get_op_results_or_values", "_")

# For every module of a dialect, generated or not.
_ANY_DIALECT = {
    **_RESULT_GETTERS,
    **_from("typing", "Optional Sequence Union", "_"),
    **_from(_COMMON, "ResultValueT ResultValueTypeTuple VariadicResultValueT get_default_loc_context", "_"),
    **_from(_COMMON, "equally_sized_accessor get_default_loc_context segmented_accessor", "_ods_"),
    **_from(_COMMON, "_dispatch_mixed_values"),
    "_ods_cext": Source("._mlir_libs._mlir"),
    "_ods_ir": Source(".ir"),
}

_OPDSL_IMPORTS = {
    **_HINTS,
    **_from("typing", "Set"),
    **_from("enum", "Enum"),
    **_from("contextlib", "contextmanager"),
    **_modules("functools inspect threading"),
    **_modules("ir", "."),
}


def _of_dialect(name: str) -> Sources:
    """Return the names of a module below `dialects`."""
    match name:
        case "affine" | "builtin" | "tensor":
            return _all_of(".ir") | _HINTS | _REGION_OP
        case "arith":
            return _all_of(".ir") | _HINTS | _TYPE_TESTS | _from("typing", "overload") | _from("array", "array", "_")
        case "func":
            return _all_of(".ir") | _HINTS | _modules("inspect")
        case "gpu":
            classes = "ArrayAttr Attribute Block DenseI32ArrayAttr DictAttr FunctionType InsertionPoint StringAttr"
            return {
                **_HINTS,
                **_REGION_OP,
                **_from(".ir", f"{classes} Type TypeAttr UnitAttr Value"),
                **_from(".dialects.arith", "ConstantOp"),
                **_from(".dialects._gpu_ops_gen", "printf", "_"),
                **_from(_COMMON, "get_op_result_or_op_results"),
                **_from(_HELPERS, "_convert_literal_to_constant"),
                "T": Source(".extras.types"),
            }
        case "irdl":
            return _HINTS | _from(".dialects._irdl_ext", "_variadicity_array_attr")
        case "linalg":
            return {
                **_all_of(".ir"),
                **_all_of(".dialects.linalg.opdsl.ops.core_named_ops"),
                **_REGION_OP,
                **_from(".dialects._linalg_enum_gen", "_iteratortypeenum"),
                **_from(".dialects._linalg_ext", "_IteratorTypeArrayAttr"),
                **_from(_HELPERS, "_create_matmul_like_op"),
            }
        case "llvm":
            return _from(".ir", "Value") | {"intr_experimental_stepvector": Source(".dialects.llvm", "intr_stepvector")}
        case "memref":
            return {
                **_HINTS,
                **_TYPE_TESTS,
                **_from(".ir", "IndexType IntegerType MemRefType Operation ShapedType StridedLayoutAttr Value"),
                **_from(".dialects.arith", "ConstantOp"),
                **_from(".dialects._memref_ops_gen", "subview", "_generated_"),
                **_from("itertools", "accumulate"),
                **_from(_HELPERS, "_is_constant_int_like _is_static_int_like"),
                **_modules("arith", ".dialects."),
                **_modules("operator"),
            }
        case "ml_program":
            return _all_of(".ir") | _HINTS
        case "pdl":
            return {
                **_all_of(".ir"),
                **_HINTS,
                **_REGION_OP,
                **_from("typing", "Mapping NewType"),
                **_modules("pdl", ".dialects."),
                "_get_value": Source(_COMMON, "get_op_result_or_value"),
                "_get_values": Source(_COMMON, "get_op_results_or_values"),
            }
        case "nvvm":  # these are of LLVM 19 to 21
            same = "cp_async_mbarrier_arrive mbarrier_arrive mbarrier_arrive_nocomplete mbarrier_init mbarrier_inval"
            same += " mbarrier_test_wait mbarrier_try_wait_parity"
            others = "griddepcontrol_launch_dependents griddepcontrol_wait mbarrier_arrive_expect_tx_shared"
            return {
                **{f"{builder}_shared": Source(".dialects.nvvm", builder) for builder in same.split()},
                **_from("._upstream.nvvm_successors", f"{others} prefetch_tensormap vote_ballot_sync"),
                "Tcgen05GroupKind": Source(".dialects.nvvm", "CTAGroupKind"),
            }
        case "rocdl":
            return {"waitcnt": Source(".dialects.rocdl", "s_waitcnt")}  # of LLVM 19
        case "scf":
            return _all_of(".ir") | _HINTS | _from(_HELPERS, "_dispatch_index_op_fold_results")
        case "smt":
            return _REGION_OP | _from(".dialects._smt_ext", "_solver")
        case "sparse_tensor":
            return {"_cextSparseTensorPasses": Source("._mlir_libs._mlirSparseTensorPasses")}
        case "_affine_enum_gen":
            enums = ".dialects._arith_enum_gen"
            return _from(enums, " ".join(name for name in vars(Source(enums).load()) if not name.startswith("__")))
        case "_ods_common":
            return _from("typing", "List Tuple Type", "_") | _from(".ir", "IntegerType ShapedType")
    return {}


def _of_opdsl(name: str) -> Sources:
    """Return the names of a module below `dialects.linalg.opdsl`."""
    imports = _OPDSL_IMPORTS | _RESULT_GETTERS | {"_ir": Source(".ir")}
    match name:
        case "lang":
            return _OPDSL_IMPORTS
        case "lang.comprehension":
            return imports
        case "lang.dsl":
            return _all_of(f"{_LANG}.comprehension") | _all_of(f"{_LANG}.config") | imports
        case "lang.emitter":
            older = "_get_floating_point_width _is_complex_type _is_floating_point_type _is_index_type _is_integer_type"
            dialects = _modules("arith complex func linalg math", ".dialects.")
            return _all_of(".ir") | _all_of(_LANG) | imports | dialects | _from(_HELPERS, older)
        case "lang.yaml_helper":
            return _modules("sys")
    return _all_of(_LANG) | imports


def _of_transform(name: str) -> Sources:
    """Return the names of the package `dialects.transform`, for "", or of a module in it."""
    shared = _HINTS | _from("typing", "overload") | _modules("transform", ".dialects.")
    match name:
        case "":
            return {
                **_all_of(".ir"),
                **_HINTS,
                **_from("typing", "NewType"),
                **_from(".dialects._transform_ext", "_paramOperandAttr"),
                **_modules("interpreter", ".dialects.transform."),
            }
        case "extras":
            return {
                **shared,
                **_from(".dialects.transform", "SequenceOp"),
                **_modules("structured", ".dialects.transform."),
            }
        case "interpreter":
            return {
                **_from(".ir", "Operation"),
                **_from(_HELPERS, "_unpack_operation"),
                "_cextTransformInterpreter": Source("._mlir_libs._mlirTransformInterpreter"),
            }
        case "debug":
            return shared | _from(".ir", "Attribute Operation StringAttr Value")
        case "smt":
            return shared | _from(".ir", "Block Type")
        case "tune":
            attributes = "ArrayAttr Attribute BoolAttr FloatAttr IntegerAttr StringAttr"
            return shared | _from(".ir", f"{attributes} F64Type IntegerType OpView Operation Type Value")
        case "bufferization" | "gpu" | "loop" | "memref" | "pdl" | "structured" | "tensor" | "xegpu":
            lists = "DynamicIndexList IntOrAttrList MixedInt MixedValues OptionalBoolList OptionalIntList"
            readers = "_get_int_array_array_attr _get_int_array_attr _get_value_list _get_value_or_attribute_value"
            common = _from(_COMMON, f"{lists} {readers} _dispatch_dynamic_index_list")
            return _all_of(".ir") | shared | common | _from("enum", "Enum")
    return {}


@functools.cache
def sources_of(module: str) -> Sources:
    """Return the names that a module of mlirkit gets on demand."""
    name = module.partition(".")[2]
    if name.startswith("dialects.linalg.opdsl."):
        return _of_opdsl(name.removeprefix("dialects.linalg.opdsl."))
    if f"{name}.".startswith("dialects.transform."):
        return _ANY_DIALECT | _of_transform(name.removeprefix("dialects.transform").lstrip("."))
    if "dialects." in name:
        return _ANY_DIALECT | _of_dialect(name.removeprefix("dialects."))
    match name:
        case "ir":
            return {
                **_all_of("._upstream.attribute_builders"),
                **_from("._mlir_libs._mlir", "T globals", "_"),
            }
        case "extras.meta":
            return {
                **_from(".ir", "InsertionPoint Type"),
                **_from("functools", "wraps"),
                **_from(_COMMON, "get_op_result_or_op_results"),
                **_modules("inspect"),
            }
        case "extras.types":
            classes = " ".join(name for name in _all_of(".ir") if name.endswith("Type"))
            return {
                **_from(".ir", f"{classes} Attribute StridedLayoutAttr StringAttr"),
                **_from("typing", "List Optional"),
            }
    return {}
