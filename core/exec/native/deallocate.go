package native

import (
	"slices"
	"strings"

	"github.com/mlirkit/mlirkit/core/ir"
)

// deallocate frees the buffers that bufferization made. LLVM's pass for that refuses loops of
// branches, and returns a copy in place of a memref that is meant to be a view.
//
// A buffer that stays within its block is freed at the end of that. Any other goes into its
// function's pool, which is swept as each iteration of a loop starts, and at a return.
func deallocate(module ir.Operation) error {
	var symbols ir.SymbolTables
	escapes, hasPools := findEscapes(module), false
	functions := slices.DeleteFunc(slices.Collect(module.Region(0).Entry().Ops()), func(op ir.Operation) bool {
		return !op.HasAttr(ownedAttr) || op.Name() != "func.func"
	})
	for _, function := range functions {
		ops, p := all(function), pool{function: function}
		var given ir.Side[bool] // buffers that a return passes on as they are
		for _, op := range ops {
			for _, v := range newBuffers(op, &symbols) {
				last := op.Block().Last()
				returns := slices.DeleteFunc(last.Operands(), func(operand ir.Value) bool { return operand != v })
				switch {
				case escapes.Get(v.ID()) || len(returns) > 1:
					p.add(v)
				case len(returns) == 1:
					*given.At(v.ID()) = true
				default:
					before(last).op("memref.dealloc", ir.Type{}, v)
				}
			}
		}
		for _, op := range ops {
			if op.Name() == "func.return" {
				p.leave(op, &given)
			} else if !p.slots.IsNil() {
				for _, v := range handedOver(op) {
					p.take(op, v)
				}
				p.sweepLoops(op)
			}
		}
		hasPools = p.close() || hasPools
	}
	for _, function := range functions {
		function.SetAttr(ownedAttr, ir.Attribute{})
	}
	if !hasPools {
		return nil
	}
	return include(module, poolFunctions)
}

// newBuffers returns the results of op that its function must free.
func newBuffers(op ir.Operation, symbols *ir.SymbolTables) (buffers []ir.Value) {
	if allocates(op) && !op.HasAttr(manualAttr) {
		return op.Results()
	}
	if op.Name() == "func.call" {
		if owned := symbols.Resolve(op, op.Attr("callee")).Attr(ownedAttr); !owned.IsNil() {
			for i, v := range op.Results() {
				if slices.Contains(owned.Ints(), int64(i)) && isBuffer(v) {
					buffers = append(buffers, v)
				}
			}
		}
	}
	return buffers
}

// A pool is an array on a function's stack: the index of its end, and then the addresses of
// buffers, the newest last. The slot of one that was taken out holds 1.
type pool struct {
	function ir.Operation
	slots    ir.Value
	// Every cycle has a sweep, so one slot is enough for each add and for each buffer that a sweep keeps.
	capacity int64
	grows    ir.Side[bool] // by operation: there is an add within it
}

const poolFunctions = `
!pool = memref<?xindex>
!buffer = !llvm.struct<(ptr, ptr, i64)>
#internal = #llvm.linkage<internal>

func.func private @mlirkit.pool.add(%pool: !pool, %address: index) attributes {llvm.linkage = #internal} {
  %zero = index.constant 0
  %one = index.constant 1
  %end = memref.load %pool[%zero] : !pool
  memref.store %address, %pool[%end] : !pool
  %next = index.add %end, %one
  memref.store %next, %pool[%zero] : !pool
  return
}

// It returns whether the buffer was there.
func.func private @mlirkit.pool.take(%pool: !pool, %address: index) -> i1 attributes {llvm.linkage = #internal} {
  %zero = index.constant 0
  %one = index.constant 1
  %no = arith.constant false
  %end = memref.load %pool[%zero] : !pool
  %found = scf.for %i = %one to %end step %one iter_args(%earlier = %no) -> i1 {
    %entry = memref.load %pool[%i] : !pool
    %is = index.cmp eq(%entry, %address)
    scf.if %is { memref.store %one, %pool[%i] : !pool }
    %any = arith.ori %earlier, %is : i1
    scf.yield %any : i1
  }
  return %found : i1
}

// If the buffer is at mark or after, it moves it to mark. It returns the first slot after those that are kept.
func.func private @mlirkit.pool.keep(%pool: !pool, %mark: index, %address: index) -> index attributes {llvm.linkage = #internal} {
  %zero = index.constant 0
  %one = index.constant 1
  %end = memref.load %pool[%zero] : !pool
  %rest = scf.for %i = %mark to %end step %one iter_args(%first = %mark) -> index {
    %entry = memref.load %pool[%i] : !pool
    %is = index.cmp eq(%entry, %address)
    %next = scf.if %is -> index {
      %other = memref.load %pool[%mark] : !pool
      memref.store %other, %pool[%i] : !pool
      memref.store %entry, %pool[%mark] : !pool
      %after = index.add %mark, %one
      scf.yield %after : index
    } else {
      scf.yield %first : index
    }
    scf.yield %next : index
  }
  return %rest : index
}

// It frees the buffers from mark on.
func.func private @mlirkit.pool.free(%pool: !pool, %mark: index) attributes {llvm.linkage = #internal} {
  %zero = index.constant 0
  %one = index.constant 1
  %end = memref.load %pool[%zero] : !pool
  scf.for %i = %mark to %end step %one {
    %entry = memref.load %pool[%i] : !pool
    %is = index.cmp ne(%entry, %one)
    scf.if %is {
      %integer = index.casts %entry : index to i64
      %pointer = llvm.inttoptr %integer : i64 to !llvm.ptr
      %blank = llvm.mlir.zero : !buffer
      %descriptor = llvm.insertvalue %pointer, %blank[0] : !buffer
      %buffer = builtin.unrealized_conversion_cast %descriptor : !buffer to memref<i8>
      memref.dealloc %buffer : memref<i8>
    }
  }
  memref.store %mark, %pool[%zero] : !pool
  return
}`

// base returns the buffer of any memref, with rank 0 and in the default memory space.
func (b builder) base(memref ir.Value) ir.Value {
	t, none := memref.Type(), ir.Attribute{}
	base := b.view(b.MemRef(nil, t.Elem(), none, t.MemorySpace()), memref, ir.Value{}, nil, nil)
	if t.MemorySpace().IsNil() {
		return base
	}
	return b.value("memref.memory_space_cast", b.MemRef(nil, t.Elem(), none, none), base)
}

// address returns what the allocator gave for the buffer of any memref.
func (b builder) address(memref ir.Value) ir.Value {
	descriptor := b.relabel(b.base(memref), b.TypeLiteral("!llvm.struct<(ptr, ptr, i64)>"))
	pointer := b.op("llvm.extractvalue", b.TypeLiteral("!llvm.ptr"), descriptor)
	pointer.SetAttr("position", b.DenseI64Array([]int64{0}))
	return b.value("arith.index_cast", b.Index(), b.value("llvm.ptrtoint", b.Int(64), pointer.Result(0)))
}

func (p *pool) add(buffer ir.Value) {
	op := buffer.Op()
	for outer := op.Parent(); outer != p.function; outer = outer.Parent() {
		if strings.HasPrefix(outer.Name(), "omp.") { // threads cannot share a pool
			return
		}
		*p.grows.At(outer.ID()) = true
	}
	*p.grows.At(p.function.ID()) = true
	if p.slots.IsNil() {
		// The operand is a stand-in until the capacity is known.
		b := before(p.function.Region(0).Entry().First())
		one := b.constant(b.Index(), 1)
		p.slots = b.allocate("memref.alloca", one, b.Index(), ir.Attribute{})
		b.op("memref.store", ir.Type{}, one, p.slots, b.constant(b.Index(), 0))
	}
	b := before(op.Next())
	b.call("mlirkit.pool.add", ir.Type{}, p.slots, b.address(buffer))
	p.capacity++
}

// close gives the pool its size, and reports whether the function has one.
func (p *pool) close() bool {
	if p.slots.IsNil() {
		return false
	}
	b := before(p.slots.Op())
	b.next.SetOperand(0, b.constant(b.Index(), 1+p.capacity))
	return true
}

// take removes a buffer from the pool in front of op, and returns whether it was there.
func (p *pool) take(op ir.Operation, buffer ir.Value) ir.Value {
	b := before(op)
	return b.call("mlirkit.pool.take", b.Int(1), p.slots, b.address(buffer)).Result(0)
}

// leave makes a return pass on a buffer of its own for each owned result, and free the rest.
func (p *pool) leave(ret ir.Operation, given *ir.Side[bool]) {
	// What is returned may be a view of a buffer that is freed at the end of the block.
	first := ret
	for !first.Prev().IsNil() && first.Prev().Name() == "memref.dealloc" {
		first = first.Prev()
	}
	owned := p.function.Attr(ownedAttr).Ints()
	for i, v := range ret.Operands() {
		if !isBuffer(v) || given.Get(v.ID()) {
			continue
		}
		var taken ir.Value
		if !p.slots.IsNil() {
			taken = p.take(first, v)
		}
		if !slices.Contains(owned, int64(i)) {
			continue
		}
		clone := before(first).op("bufferization.clone", v.Type(), v)
		ret.SetOperand(i, clone.Result(0))
		if !taken.IsNil() {
			choice := before(first).yielding("scf.if", []ir.Value{taken}, v, clone.Result(0))
			move(clone, choice.Region(1).Entry().Last())
			ret.SetOperand(i, choice.Result(0))
		}
	}
	if b := before(ret); !p.slots.IsNil() {
		b.call("mlirkit.pool.free", ir.Type{}, p.slots, b.constant(b.Index(), 1))
	}
}

// sweepLoops frees, at the head of each loop of op, what earlier iterations added and no longer need.
func (p *pool) sweepLoops(op ir.Operation) {
	if !p.grows.Get(op.ID()) {
		return
	}
	var mark ir.Value // the end of the pool when op starts
	sweep := func(head ir.Block, live []ir.Value) {
		b := before(head.First())
		rest := mark
		if op == p.function {
			rest = b.constant(b.Index(), 1)
		} else if mark.IsNil() {
			outside := before(op)
			mark = outside.value("memref.load", b.Index(), p.slots, outside.constant(b.Index(), 0))
			rest = mark
		}
		for _, v := range append(head.Args(), live...) {
			if isBuffer(v) {
				rest = b.call("mlirkit.pool.keep", b.Index(), p.slots, rest, b.address(v)).Result(0)
				p.capacity++
			}
		}
		b.call("mlirkit.pool.free", ir.Type{}, p.slots, rest)
	}
	if !isOneOf(op, "func.func", "scf.if", "scf.index_switch", "scf.execute_region", "affine.if", "memref.alloca_scope") {
		sweep(op.Region(0).Entry(), nil)
	}
	live := liveBuffers(op)
	var seen ir.Side[bool]
	for block := range op.Blocks() {
		// Each cycle has a branch to a block that is not after its own.
		for branch := range block.Uses() {
			if !seen.Get(branch.Owner.Block().ID()) {
				sweep(block, live.Get(block.ID()))
				break
			}
		}
		*seen.At(block.ID()) = true
	}
}

// liveBuffers returns, by block of op, the memrefs of its other blocks that may be used from there on.
func liveBuffers(op ir.Operation) *ir.Side[[]ir.Value] {
	var live ir.Side[[]ir.Value]
	for home := range op.Blocks() {
		if home.Region().HasOneBlock() {
			continue
		}
		values := home.Args()
		for inner := range home.Ops() {
			values = append(values, inner.Results()...)
		}
		for _, v := range slices.DeleteFunc(values, func(v ir.Value) bool { return !isBuffer(v) }) {
			for users := slices.Collect(v.Uses()); len(users) > 0; {
				user := users[len(users)-1].Owner
				users = users[:len(users)-1]
				for user.Parent() != op {
					user = user.Parent()
				}
				block := user.Block()
				if list := live.At(block.ID()); block != home && (len(*list) == 0 || (*list)[len(*list)-1] != v) {
					*list = append(*list, v)
					users = slices.AppendSeq(users, block.Uses())
				}
			}
		}
	}
	return &live
}
