package compile

import (
	"slices"
	"strconv"

	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
)

// mostTraced bounds the values that are visited to find where one comes from.
const mostTraced = 256

// addressIn returns the pointer or the memref from whose address an integer is computed, or nil unless there is just one.
func addressIn(integer ir.Value) (source ir.Value) {
	seen := map[ir.Value]bool{}
	for todo := []ir.Value{integer}; len(todo) > 0; todo = todo[1:] {
		v := todo[0]
		if seen[v] || v.IsArgument() || !v.Type().IsScalar() {
			continue
		} else if seen[v] = true; len(seen) > mostTraced {
			return ir.Value{}
		}
		switch op := v.Op(); op.Name() {
		case "llvm.ptrtoint", "llvm.ptrtoaddr", "memref.extract_aligned_pointer_as_index":
			if !source.IsNil() && source != op.Operand(0) {
				return ir.Value{}
			}
			source = op.Operand(0)
		case "llvm.sub", "arith.subi", "index.sub":
			todo = append(todo, op.Operand(0))
			if op.Operand(1).IsArgument() || !op.Operand(1).Op().Has("ConstantLike") {
				return ir.Value{} // it may be the distance between two buffers
			}
		case "llvm.add", "llvm.and", "llvm.or", "llvm.xor", "llvm.zext", "llvm.sext", "llvm.trunc",
			"arith.addi", "arith.andi", "arith.ori", "arith.xori", "arith.extui", "arith.extsi", "arith.trunci",
			"arith.index_cast", "arith.index_castui", "index.add", "index.casts", "index.castu", "builtin.unrealized_conversion_cast":
			todo = append(todo, op.Operands()...)
		}
	}
	return source
}

// isOnlyLoaded reports whether all that is done through a pointer, and through those computed from it, is known to be loads.
func isOnlyLoaded(pointer ir.Value) bool {
	seen := map[ir.Value]bool{}
	for todo := []ir.Value{pointer}; len(todo) > 0; todo = todo[1:] {
		if seen[todo[0]] { // a block that is never reached may have a cycle
			continue
		}
		seen[todo[0]] = true
		for use := range todo[0].Uses() {
			if name := use.Owner.Name(); name == "llvm.getelementptr" || name == "llvm.addrspacecast" {
				todo = append(todo, use.Owner.Result(0))
			} else if name != "llvm.load" {
				return false
			}
		}
	}
	return true
}

// A member is a value, or a field of one.
type member struct {
	v    ir.Value
	path string // its positions, each with a dot after it
}

func pathOf(op ir.Operation) (path string) {
	for _, i := range op.Attr("position").Ints() {
		path += strconv.FormatInt(i, 10) + "."
	}
	return path
}

// sources returns those whose buffer a member has, and whether they are known.
func (m member) sources() (all []member, ok bool) {
	add := func(values ...ir.Value) {
		for _, v := range values {
			all = append(all, member{v, m.path})
		}
	}
	if b := m.v.Block(); m.v.IsArgument() && b != b.Region().Entry() {
		for from := range b.Region().Blocks() {
			for i := range from.Last().NumSuccessors() {
				if from.Last().Successor(i) == b {
					if passed := iface.Passed(from.Last()); i < len(passed) && len(passed[i]) == b.NumArgs() {
						add(passed[i][m.v.Index()])
					}
				}
			}
		}
		return all, true
	} else if loop := b.Parent(); m.v.IsArgument() {
		if i := m.v.Index() - 1; loop.Name() == "scf.for" && i >= 0 {
			add(loop.Values("initArgs")[i], b.Last().Operand(i))
		}
		return all, all != nil
	}
	switch op := m.v.Op(); op.Name() {
	case "llvm.getelementptr", "llvm.addrspacecast", "llvm.bitcast", "llvm.freeze", "llvm.intr.ptrmask", "rocdl.make.buffer.rsrc":
		add(op.Operand(0))
	case "llvm.select", "arith.select":
		add(op.Operand(1), op.Operand(2))
	case "scf.for":
		add(op.Region(0).Entry().Arg(m.v.Index() + 1))
	case "llvm.inttoptr":
		if source := addressIn(op.Operand(0)); !source.IsNil() {
			add(source)
		}
	case "builtin.unrealized_conversion_cast":
		if op.NumOperands() == 1 && op.Operand(0).Type().IsMemRef() {
			all = []member{{v: op.Operand(0)}}
		}
	case "llvm.extractvalue":
		all = []member{{op.Operand(0), pathOf(op) + m.path}}
	case "llvm.insertvalue":
		if path := pathOf(op); len(path) <= len(m.path) && m.path[:len(path)] == path {
			all = []member{{op.Operand(1), m.path[len(path):]}}
		} else {
			add(op.Operand(0))
		}
	}
	return all, all != nil
}

// nameOfPointer is nameOf for the buffer that a pointer comes from, or for the pointer if it may be one of several.
func nameOfPointer(pointer ir.Value) string {
	var roots []ir.Value
	seen := map[member]bool{}
	for todo := []member{{v: pointer}}; len(todo) > 0 && len(seen) < mostTraced; todo = todo[1:] {
		if m := todo[0]; !seen[m] {
			sources, ok := []member(nil), false
			if seen[m] = true; !m.v.Type().IsMemRef() {
				sources, ok = m.sources()
			}
			if todo = append(todo, sources...); !ok && !slices.Contains(roots, m.v) {
				roots = append(roots, m.v)
			}
		}
	}
	if len(roots) != 1 {
		return nameOf(pointer)
	} else if root := roots[0]; !root.IsArgument() && root.Op().Name() == "llvm.mlir.addressof" {
		return root.Op().Attr("global_name").Brief() + " (" + root.Type().Brief() + ")"
	}
	return nameOf(roots[0])
}
