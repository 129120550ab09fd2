package native

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
)

// mayUseFreed reports whether some operations may touch a buffer after they have freed it. It marks,
// by value, the memrefs that surely are alive wherever they are used.
func mayUseFreed(ops []ir.Operation, isAlive *ir.Side[bool]) bool {
	var isLast ir.Side[bool] // by operation: it frees what nothing uses afterwards
	for _, op := range ops {
		if allocates(op) || isOneOf(op, "memref.alloca", "memref.get_global") {
			if views, free, ok := follow(op); ok {
				for _, v := range views {
					*isAlive.At(v.ID()) = true
				}
				if !free.IsNil() {
					*isLast.At(free.ID()) = true
				}
			}
		}
	}
	return slices.ContainsFunc(ops, func(op ir.Operation) bool { return frees(op) && !isLast.Get(op.ID()) })
}

func frees(op ir.Operation) bool {
	return isOneOf(op, "memref.dealloc", "memref.realloc", "bufferization.dealloc")
}

// follow returns the buffer that op gives and its views, and what frees it, if anything. It is ok if those are only
// read and written, and before that.
func follow(op ir.Operation) (views []ir.Value, free ir.Operation, ok bool) {
	var users []ir.Operation
	views = op.Results()
	for i := 0; i < len(views); i++ {
		for use := range views[i].Uses() {
			switch user := use.Owner; {
			case user.Name() == "memref.dealloc" && free.IsNil() && user.Block() == op.Block():
				free = user
			case user.Has("ViewLikeOpInterface") && use.Index == 0 && isBuffer(user.Result(0)):
				views = append(views, user.Result(0))
			case isOneOf(user, "memref.dim", "memref.rank"):
			case touches(user) && !slices.Contains(handedOver(user), views[i]) && user.Name() != "bufferization.to_tensor":
				users = append(users, user)
			default:
				return nil, ir.Operation{}, false
			}
		}
	}
	return views, free, free.IsNil() || !slices.ContainsFunc(users, func(user ir.Operation) bool {
		for user.Block().Region() != op.Block().Region() {
			user = user.Parent()
		}
		return user.Block() != op.Block() || free.IsBefore(user)
	})
}

// touches reports whether op itself reads, writes or frees the memrefs that it takes. One that passes them on does not.
func touches(op ir.Operation) bool {
	passesOn := op.Is(ir.Terminator) || op.Has("CallOpInterface") || op.Has("RegionBranchOpInterface") || op.Name() == "memref.prefetch"
	return !passesOn && iface.OwnEffects(op) != 0 || op.Name() == "memref.reshape"
}

// touchedBy returns the memrefs that must be alive when op runs.
func touchedBy(op ir.Operation, symbols *ir.SymbolTables) []ir.Value {
	isNative := op.Name() == "func.call" && symbols.Resolve(op, op.Attr("callee")).Region(0).IsEmpty()
	if !isNative && !touches(op) || op.Name() == "bufferization.dealloc" { // that has conditions, and the allocator checks it
		return nil
	}
	return slices.DeleteFunc(op.Operands(), func(v ir.Value) bool { return !isBuffer(v) })
}

// requireAlive has each operation ask the runtime whether its memrefs are alive, unless that is evident
// or it is threaded. fault gives the number of an operation's failure.
func requireAlive(ops []ir.Operation, isThreaded *ir.Side[bool], fault func(ir.Operation) int64) {
	var isAlive ir.Side[bool]
	var symbols ir.SymbolTables
	if !mayUseFreed(ops, &isAlive) {
		return
	}
	for _, op := range ops[1:] {
		b := before(op)
		for _, v := range touchedBy(op, &symbols) {
			if !isAlive.Get(v.ID()) && !isThreaded.Get(op.ID()) {
				b.call("mlirkit.alive", ir.Type{}, b.address(v), b.constant(b.Int(32), fault(op)))
			}
		}
		if op.Name() == "bufferization.to_tensor" && op.Result(0).Type().IsTensor() && op.Result(0).Type().HasRank() {
			tensor, uses := op.Result(0), slices.Collect(op.Result(0).Uses())
			s := ir.State{Def: b.OpDef("bufferization.alloc_tensor"), Operands: []ir.Value{tensor}, Types: []ir.Type{tensor.Type()}}
			s.SetOperandSegments(0, 1, 0)
			own := before(op.Next()).create(&s, "bufferization.alloc_tensor").Result(0) // it may outlive the buffer
			for _, use := range uses {
				use.Owner.SetOperand(use.Index, own)
			}
		}
	}
}
