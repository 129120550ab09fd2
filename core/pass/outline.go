package pass

import (
	"math"
	"strconv"

	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
	"github.com/mlirkit/mlirkit/core/text"
)

const outlining = "gpu-kernel-outlining"

var outlineOptions = []option{{name: "data-layout-str", kind: anyText}}

// An outliner makes kernels of the launches in one module.
type outliner struct {
	*rewrite.Rewriter
	root   ir.Operation
	layout ir.Attribute
	tables map[ir.Operation]*symbols
	refs   references
}

// symbols is the index of a symbol table that grows.
type symbols struct {
	named    map[string]ir.Operation
	suffixes map[string]int // the next to try, for each counter
}

// outlineKernels is gpu-kernel-outlining.
func (r *run) outlineKernels(root ir.Operation, o options) error {
	if root.Name() != "builtin.module" {
		return root.Errorf("trying to schedule pass '%s' on an unsupported operation", outlining)
	}
	c := root.Context()
	x := &outliner{Rewriter: rewrite.New(c), root: root, tables: map[ir.Operation]*symbols{}}
	if source := o.text("data-layout-str"); source != "" {
		var err error
		if x.layout, err = text.ParseAttribute(c, source); err != nil || !x.layout.Is("dlti.dl_spec") {
			return root.PlainErrorf("expected data-layout-str to be a #dlti.dl_spec, found '%s'", source)
		}
	}
	for host, next := root.Region(0).Entry().First(), (ir.Operation{}); !host.IsNil(); host = next {
		if next = host.Next(); !isSymbol(host) {
			continue
		}
		for op := range host.PostOrder() {
			if op.Name() == "gpu.launch" && closest(op, func(o ir.Operation) bool { return o.Name() == root.Name() }) == root {
				x.outline(op, next)
				root.SetAttr("gpu.container_module", c.Unit())
				r.Rewrote = true
			}
		}
	}
	return nil
}

func closest(op ir.Operation, test func(ir.Operation) bool) ir.Operation {
	for op = op.Parent(); !test(op); op = op.Parent() {
	}
	return op
}

func (x *outliner) index(table ir.Operation) *symbols {
	s := x.tables[table]
	if s == nil {
		s = &symbols{map[string]ir.Operation{}, map[string]int{}}
		x.tables[table] = s
		for op := range table.Region(0).Entry().Ops() {
			if name := op.SymbolName(); !name.IsNil() {
				s.named[name.Str()] = op
			}
		}
	}
	return s
}

// add gives op a name that the table lacks, if need be with the next number of a counter.
func (s *symbols) add(op ir.Operation, name, counter string) string {
	for stem := name; !s.named[name].IsNil(); s.suffixes[counter]++ {
		name = stem + "_" + strconv.Itoa(s.suffixes[counter])
	}
	s.named[name] = op
	op.SetAttr(ir.SymbolName, op.Context().Str(name))
	return name
}

// outline replaces a launch. A new gpu.module goes before an operation, or else last.
func (x *outliner) outline(launch, before ir.Operation) {
	c := x.Context()
	name := closest(launch, isSymbol).SymbolName().Str() + "_kernel"
	if given := launch.Inherent("function"); !given.IsNil() {
		name = given.SymbolRoot()
	}
	moduleName, module := name, ir.Operation{}
	if given := launch.Inherent("module"); !given.IsNil() {
		moduleName = given.SymbolRoot()
		module = x.index(x.root).named[moduleName]
	}
	if x.Loc = launch.Loc(); module.Name() != "gpu.module" {
		x.AtEnd(x.root.Region(0).Entry())
		module = x.Build("gpu.module")
		moduleName = x.index(x.root).add(module, moduleName, "")
		x.NewBlock(module.Region(0), ir.Block{})
		x.root.Region(0).Entry().Insert(module, before)
	}
	if !x.layout.IsNil() {
		module.SetAttr("dlti.dl_spec", x.layout)
	}
	captured := capturedBy(launch)
	x.index(module)
	x.AtEnd(module.Region(0).Entry())
	kernel := x.kernelFor(launch, captured)
	x.copySymbols(kernel, tableAround(launch, x.root))
	name = x.index(module).add(kernel, name, name)

	parts := []any{launch.ResultTypes(), "kernel", c.SymbolRef(moduleName, name)}
	for _, values := range launch.Groups() {
		parts = append(parts, values)
	}
	x.Before(launch)
	x.ReplaceWith(launch, "gpu.launch_func", append(parts, captured)...)
}

// capturedBy returns the values from outside that op's regions use.
func capturedBy(op ir.Operation) (values []ir.Value) {
	seen := map[ir.Value]bool{}
	for user := range op.PostOrder() {
		for i := 0; user != op && i < user.NumOperands(); i++ {
			if v := user.Operand(i); !seen[v] && !op.Contains(v.Block().Parent()) {
				seen[v], values = true, append(values, v)
			}
		}
	}
	return values
}

// kernelFor inserts a function that has no name yet, and moves the body of a launch there.
func (x *outliner) kernelFor(launch ir.Operation, captured []ir.Value) ir.Operation {
	c, types := x.Context(), ir.TypesOf(captured)
	kernel := x.Build("gpu.func", "function_type", c.TypeAttr(c.Function(types, nil)),
		"known_grid_size", knownSizes(launch, "gridSize"), "known_block_size", knownSizes(launch, "blockSize"), launch.Region(0))
	kernel.SetAttr("gpu.kernel", c.Unit())
	kernel.SetAttr(attributionCount, c.I64(launch.Attr(attributionCount).Int()))

	body := kernel.Region(0)
	old, queries := body.Entry(), []string{"block_id", "thread_id", "grid_dim", "block_dim"}
	if launch.Count("clusterSizeX")+launch.Count("clusterSizeY")+launch.Count("clusterSizeZ") == 3 {
		queries = append(queries, "cluster_id", "cluster_dim")
	}
	if iface.Args(body).Len() < 3*len(queries) {
		panic(ir.Refusal("cannot outline a gpu.launch whose body lacks the arguments for its IDs and sizes"))
	}
	entry := x.NewBlock(body, old, types...)
	values := make([]ir.Value, old.NumArgs())
	for i, arg := range old.Args() {
		if i >= 3*len(queries) {
			values[i] = entry.AddArg(arg.Type(), x.Loc)
			continue
		}
		query := queries[i/3]
		if query == "cluster_dim" && arg.HasUses() { // which counts clusters, though the argument counts the blocks in one
			query += "_blocks"
		}
		values[i] = x.Value("gpu."+query, "dimension", "xyz"[i%3:i%3+1])
	}
	x.Inline(old, values...)

	args := rewrite.Mapping{}
	args.Add(captured, entry.Args())
	kernel.Walk(func(op ir.Operation) bool {
		for i := range op.NumOperands() {
			if arg, ok := args[op.Operand(i)]; ok {
				op.SetOperand(i, arg)
			}
		}
		return true
	})
	for b := range body.Blocks() {
		if last := b.Last(); last.Name() == "gpu.terminator" {
			x.Before(last)
			x.ReplaceWith(last, "gpu.return")
		}
	}
	return kernel
}

// knownSizes returns three sizes of a launch as an attribute, or nil unless all are constant.
func knownSizes(launch ir.Operation, prefix string) ir.Attribute {
	var sizes []int64
	for _, axis := range [...]string{"X", "Y", "Z"} {
		size, ok := iface.ConstantInt(launch.Value(prefix + axis))
		if !ok || uint64(size) > math.MaxUint32 {
			return ir.Attribute{}
		}
		sizes = append(sizes, int64(int32(size)))
	}
	return launch.Context().DenseI32Array(sizes)
}

// copySymbols adds to a kernel's module all that it needs from another table.
func (x *outliner) copySymbols(kernel, from ir.Operation) {
	own, outer := x.index(kernel.Parent()).named, x.index(from).named
	pending := []ir.Operation{kernel}
	visit := func(op ir.Operation) bool {
		if op.Name() == "gpu.launch_func" { // which seeks its kernel in the builtin.module
			return false
		}
		x.refs.in(op, func(ref ir.Attribute) {
			if name := ref.SymbolRoot(); own[name].IsNil() && !outer[name].IsNil() && outer[name] != kernel.Parent() {
				own[name] = outer[name].Clone()
				kernel.Block().Append(own[name])
				pending = append(pending, own[name])
			}
		})
		return !op.Is(ir.SymbolTable)
	}
	for len(pending) > 0 {
		op := pending[len(pending)-1]
		if pending = pending[:len(pending)-1]; visit(op) {
			eachByBlock(op, entryFirst, visit)
		}
	}
}
