// Package std is the standard dialect of January 2021, which has since been split
// into arith, math, complex, cf, func, memref, tensor and bufferization.
package std

import (
	_ "embed"
	"strings"

	"github.com/mlirkit/mlirkit/core/dialect"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/verify"
)

//go:embed std.schema
var schemaText string

// Dialect returns the dialect's schema and hooks.
func Dialect() *ir.Dialect {
	return &ir.Dialect{
		Dialect: schema.Overlay(schema.Open("std", "schema 1\ndialect std\n"), schemaText),
		Hooks: []any{
			verify.Hooks{Op: opCheck, Regions: regionCheck, SymbolUses: symbolCheck, Facts: opFacts},
			parser.Legacy{Generic: genericForm},
		},
	}
}

// heirs has a line for each dialect of LLVM 22 that took over operations. An entry
// is the name of one, followed by "=" and the new name if that is another.
const heirs = `
arith addf addi and=andi ceildivi_signed=ceildivsi cmpf cmpi constant divf divi_signed=divsi divi_unsigned=divui
arith floordivi_signed=floordivsi fpext=extf fptosi fptoui fptrunc=truncf index_cast mulf muli negf or=ori remf
arith remi_signed=remsi remi_unsigned=remui select sexti=extsi shift_left=shli shift_right_signed=shrsi
arith shift_right_unsigned=shrui sitofp subf subi trunci uitofp xor=xori zexti=extui
math absf atan atan2 ceilf=ceil copysign cos exp exp2 floorf=floor log log10 log2 powf rsqrt sin sqrt tanh
complex addcf=add create_complex=create im re subcf=sub
cf assert br cond_br
func call call_indirect return
memref alloc alloca assume_alignment atomic_rmw atomic_yield dealloc dim generic_atomic_rmw get_global_memref=get_global
memref global_memref=global load memref_cast=cast memref_reinterpret_cast=reinterpret_cast memref_reshape=reshape
memref prefetch rank store subview transpose view
tensor dynamic_tensor_from_elements=generate splat subtensor=extract_slice subtensor_insert=insert_slice
tensor tensor_from_elements=from_elements yield
bufferization tensor_load=to_tensor tensor_store=materialize_in_destination tensor_to_memref=to_buffer`

// Heir returns the name of the operation of LLVM 22 that does what one of this dialect
// did, or "" for any other name. Where that depends on types, it is the usual one.
func Heir(op string) string {
	mnemonic, isOurs := strings.CutPrefix(op, "std.")
	for line := range strings.Lines(heirs) {
		namespace, entries, _ := strings.Cut(line, " ")
		for entry := range strings.FieldsSeq(entries) {
			if old, _, _ := strings.Cut(entry, "="); isOurs && old == mnemonic {
				return namespace + "." + strings.TrimPrefix(entry, old+"=")
			}
		}
	}
	return ""
}

// inherited returns the hook of op's heir from the table that pick chooses.
func inherited[T any](op string, pick func(verify.Hooks) func(string) T) (hook T) {
	heir := Heir(op)
	for _, d := range dialect.All() {
		if !strings.HasPrefix(heir, d.Name()+".") {
			continue
		}
		if table := pick(ir.HooksOf[verify.Hooks](d)); table != nil {
			return table(heir)
		}
	}
	return hook
}
