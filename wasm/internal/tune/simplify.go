package tune

import (
	"math"
	"slices"
)

// Go computes in 64 bits, and engines do not undo all of that.
var (
	frameAddress = []instruction{
		{op: opLocalGet, arg: localSP}, {op: opExtend}, {op: opI64Const, arg: anyArg}, {op: opI64Add}, {op: opWrap},
	}
	fixedAddress = []instruction{{op: opI64Const, arg: anyArg}, {op: opWrap}}
	lowHalf      = []instruction{{op: opI64Const, arg: math.MaxUint32}, {op: opI64And}}

	fixedCopy  = []instruction{{op: opI32Const, arg: anyArg}, {op: opPrefixed, arg: prefixedCopy}}
	fixedClear = []instruction{{op: opI32Const}, {op: opI32Const, arg: anyArg}, {op: opPrefixed, arg: prefixedFill}}
)

// simplify returns code with some sequences replaced by quicker ones. It leaves alone the
// patterns that a splitter looks for.
func (c *calls) simplify(code []instruction) (simple []instruction) {
	code = slices.Clone(code)
	for len(code) > 0 {
		var w writer
		length := 0
		switch {
		case matches(code, frameAddress) && code[2].arg >= 0:
			length = len(frameAddress)
			w.bytes(opLocalGet, localSP)
			if offset := int(code[2].arg); !addToAccess(code[length:], offset) {
				w.i32(offset)
				w.bytes(opI32Add)
			}
		case matches(code, fixedAddress):
			length = len(fixedAddress)
			w.i32(int(int32(code[0].arg)))
		case matches(code, lowHalf):
			length = len(lowHalf)
			w.bytes(opWrap, opExtend)
		case matches(code, fixedCopy) && isFewWords(code[0].arg):
			length = len(fixedCopy)
			w.op(opCall, c.copier(int(code[0].arg)))
		case matches(code, fixedClear) && isFewWords(code[1].arg):
			length = len(fixedClear)
			w.op(opCall, c.clearer(int(code[1].arg)))
		default:
			simple, code = append(simple, code[0]), code[1:]
			continue
		}
		simple, code = append(simple, reader(w).instructions()...), code[length:]
	}
	return simple
}

// addToAccess adds to the offset of the load or store whose address is computed just
// before code. It reports whether it found one.
func addToAccess(code []instruction, offset int) bool {
	above := 0 // how many values are on top of the address
	for i, in := range code {
		operands, results, ok := arity(in.op)
		if !ok {
			return false
		}
		if operands <= above {
			above += results - operands
			continue
		}
		if in.op < opI32Load || in.op > opI64Store32 || operands != above+1 {
			return false
		}
		var w writer
		w.access(in.op, int(in.arg)+offset)
		code[i] = reader(w).instructions()[0]
		return true
	}
	return false
}

// arity returns how many values an instruction takes and gives, if it is one of those
// that Go's expressions are mostly made of.
func arity(op byte) (operands, results int, ok bool) {
	switch {
	case op == opLocalGet, op == opGlobalGet, op >= opI32Const && op <= opF64Const:
		return 0, 1, true
	case op >= opI32Load && op < opI32Store, op == opI32Eqz, op == opI64Eqz, op >= opWrap && op <= opLastNumeric:
		return 1, 1, true
	case op >= opI32Store && op <= opI64Store32:
		return 2, 0, true
	case op > opI32Eqz && op <= opLastComparison, op >= opI64Add && op <= opLastI64Binary:
		return 2, 1, true
	case op == opSelect:
		return 3, 1, true
	}
	return 0, 0, false
}
