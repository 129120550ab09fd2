package verify

import (
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
)

// Nearly every hook reads spans, so this package has names for them too.

// Span is [iface.Span].
type Span = iface.Span

// Operands is [iface.Operands].
func Operands(op ir.Operation) Span { return iface.Operands(op) }

// Results is [iface.Results].
func Results(op ir.Operation) Span { return iface.Results(op) }

// Group is [iface.Group].
func Group(op ir.Operation, name string) Span { return iface.Group(op, name) }

// Args is [iface.Args].
func Args(r ir.Region) Span { return iface.Args(r) }

// LastOp is [iface.LastOp].
func LastOp(r ir.Region) ir.Operation { return iface.LastOp(r) }

// Yielded is [iface.Yielded].
func Yielded(r ir.Region) Span { return iface.Yielded(r) }
