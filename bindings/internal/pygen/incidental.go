package pygen

import "github.com/mlirkit/mlirkit/core/release"

// incidentalLines returns the statements that give t's public module the names
// that upstream's has only because it imports them. Scripts come to rely on
// those through `import *`.
func incidentalLines(t target) []string {
	lines := []string{
		"from enum import IntEnum, IntFlag, auto  # noqa: F401",
		"from " + t.top() + "ir import register_attribute_builder  # noqa: F401",
	}
	if t.release != release.Default {
		return lines
	}
	const (
		hints    = "from typing import Any, Callable, Dict, List, Optional, Sequence, Tuple, Union  # noqa: F401, UP035"
		allOfIR  = "from ..ir import *"
		regionOp = "from ..extras.meta import region_op  # noqa: F401"
		// Upstream's module is a package; _absent.py answers for what is below it.
		isPackage = "__path__ = []"
	)
	switch t.Name() {
	case "affine", "arith", "func", "scf":
		return append(lines, hints, allOfIR)
	case "builtin", "tensor":
		return append(lines, hints, allOfIR, regionOp)
	case "linalg":
		return append(append([]string{isPackage}, lines...), hints, allOfIR, regionOp, "from .. import ir  # noqa: F401")
	case "gpu":
		return append(append([]string{isPackage}, lines...), hints, regionOp,
			"from ..ir import ArrayAttr, Attribute, Block, DenseI32ArrayAttr, DictAttr, FunctionType  # noqa: F401",
			"from ..ir import InsertionPoint, StringAttr, Type, TypeAttr, UnitAttr, Value  # noqa: F401",
			"from ..extras import types as T  # noqa: F401",
			"from ._support import outcome as get_op_result_or_op_results  # noqa: F401",
			"from .arith import ConstantOp  # noqa: F401")
	case "llvm":
		return append(lines, "from ..ir import Value  # noqa: F401")
	case "memref":
		return append(lines, hints,
			"from ..ir import IndexType, IntegerType, MemRefType, Operation, ShapedType, StridedLayoutAttr, Value  # noqa: F401",
			"from . import arith  # noqa: F401",
			"from .arith import ConstantOp  # noqa: F401")
	}
	return lines
}
