package compile

import (
	"slices"
	"strings"

	"github.com/mlirkit/mlirkit/core/dialect/xegpu"
	"github.com/mlirkit/mlirkit/core/exec/check"
	"github.com/mlirkit/mlirkit/core/exec/code"
	"github.com/mlirkit/mlirkit/core/ir"
)

// A level is for whom the operations of a kernel work.
type level int

const (
	anyLevel level = iota
	laneLevel
	subgroupLevel
	workgroupLevel
)

func (l level) String() string { return [...]string{"", "lane", "subgroup", "workgroup"}[l] }

// isOnOneLane reports whether an operation is in a region that one lane runs for its subgroup.
func isOnOneLane(op ir.Operation) bool {
	for op = op.Parent(); !op.IsNil(); op = op.Parent() {
		if op.Name() == "gpu.warp_execute_on_lane_0" {
			return true
		}
	}
	return false
}

// levelOfTypes returns the level that an operation's types leave no doubt of, which is that of a subgroup for any above a lane's.
func levelOfTypes(op ir.Operation) level {
	isShare, isWhole := false, false
	switch op.Name() {
	case "xegpu.load_nd", "xegpu.store_nd":
		isShare = isLaneShare(op)
		isWhole = !isShare && op.TypeOf("value").NumElements() > 1
	case "xegpu.dpas", "xegpu.dpas_mx":
		isShare = op.Result(0).Type().Rank() == 1
		isWhole = !isShare
	case "xegpu.load", "xegpu.store":
		memory := op.Operand(0).Type()
		if op.NumResults() == 0 {
			memory = op.Operand(1).Type()
		}
		isShare = isLaneChunk(memory, op.TypeOf("value"))
		isWhole = !isShare && countOf(op.TypeOf("mask")) > 1
	}
	if isShare {
		return laneLevel
	} else if isWhole {
		return subgroupLevel
	}
	return anyLevel
}

// hintedLevel returns the level of an operation's layouts, or of types that a lane would hardly have.
func hintedLevel(op ir.Operation) (hinted level) {
	note := func(a ir.Attribute) {
		if a.Is("xegpu.layout") || a.Is("xegpu.slice") {
			if hinted = max(hinted, subgroupLevel); (xegpu.Layout{Attribute: a}).Has("sg_layout") {
				hinted = workgroupLevel
			}
		}
	}
	for _, entry := range op.Attrs().Entries() {
		note(entry.Value)
	}
	for _, t := range slices.Concat(op.OperandTypes(), op.ResultTypes()) {
		if t.Is("xegpu.tensor_desc") {
			note(t.AttrParam("layout"))
		}
		isMatrix := t.IsVector() && t.Rank() > 1 && t.NumElements() > slices.Max(t.Shape()) && strings.HasSuffix(op.Name(), "_matrix")
		if dialectOf(op) == "xegpu" && (isMatrix || op.Name() == "xegpu.atomic_rmw" && countOf(t) > 1) {
			hinted = max(hinted, subgroupLevel)
		}
	}
	return hinted
}

// withLevel returns a device on which one thread runs for all that a kernel's operations work for.
func withLevel(d device, kernel ir.Operation, ops []ir.Operation) device {
	var witnesses [workgroupLevel + 1]ir.Operation
	hinted := anyLevel
	for _, op := range ops {
		found, hint := levelOfTypes(op), hintedLevel(op)
		if hint == workgroupLevel {
			witnesses[hint] = op
		} else if (found != anyLevel || hint != anyLevel) && isOnOneLane(op) {
			found = laneLevel
		}
		witnesses[found], hinted = op, max(hinted, hint)
	}
	l := laneLevel
	switch lane := witnesses[laneLevel]; {
	case kernel.HasAttr("VectorComputeFunctionINTEL"):
		if !lane.IsNil() {
			panic(refusal{lane.Errorf("works for one lane, but each thread of its kernel is a whole subgroup")})
		}
		if d.subgroupSize = 1; hinted == workgroupLevel {
			l, d.span = workgroupLevel, mostInBlock
		}
	case !lane.IsNil():
		for other := subgroupLevel; other <= workgroupLevel; other++ {
			if op := witnesses[other]; !op.IsNil() {
				panic(refusal{op.Errorf("works for a whole %s, but '%s' in its kernel works for one lane", other.String(), lane.Name())})
			}
		}
	case hinted == workgroupLevel:
		l, d.span = workgroupLevel, mostInBlock
	case hinted == subgroupLevel || !witnesses[subgroupLevel].IsNil():
		l, d.span = subgroupLevel, d.subgroupSize
	}
	for _, op := range ops {
		if l != laneLevel && needsLowerLevel(op, l) {
			panic(refusal{op.Errorf("tells apart threads that work as one in its kernel, which is at the level of a %s", l.String())})
		}
	}
	return d
}

// requireSubgroups fails if the block lacks a subgroup to which a store's layout gives elements of its own.
func (c *compiler) requireSubgroups() {
	layout, needed := xegpu.Layout{Attribute: c.op.Attr("layout")}, int64(1)
	if t := c.operand(1).t; layout.IsNil() && t.Is("xegpu.tensor_desc") {
		layout.Attribute = t.AttrParam("layout")
	}
	grid, piece, shape := layout.Field("sg_layout"), layout.Field("sg_data"), shapeOf(c.operand(0).t)
	if !c.isOnDevice() || len(grid) == 0 || len(grid) != len(shape) || len(piece) != len(shape) {
		return
	}
	for dim, count := range grid {
		if count*piece[dim] <= shape[dim] {
			needed *= count
		}
	}
	c.Require(c.Do(code.Le, long(needed), c.gpuID("num_subgroups")), check.SizeMismatch,
		ir.Sprintf("has a layout for %d subgroups of %d threads, but its block has fewer", needed, c.device.subgroupSize))
}

// needsLowerLevel reports whether an operation has no meaning where one thread runs for a subgroup or a workgroup.
func needsLowerLevel(op ir.Operation, l level) bool {
	switch op.Name() {
	case "gpu.lane_id":
		return hasEffect(op.Result(0), false)
	case "gpu.subgroup_id":
		return l == workgroupLevel && hasEffect(op.Result(0), false)
	case "gpu.thread_id", "gpu.global_id":
		return (l == workgroupLevel || op.Attr("dimension").Int() == 0) && hasEffect(op.Result(0), l == subgroupLevel)
	case "gpu.launch":
		ids := op.Region(0).Entry().Args()[3:6]
		return hasEffect(ids[0], l == subgroupLevel) || l == workgroupLevel && (hasEffect(ids[1], false) || hasEffect(ids[2], false))
	case "xegpu.nbarrier_arrive", "xegpu.nbarrier_wait":
		return l == workgroupLevel
	case "gpu.shuffle", "gpu.rotate", "gpu.all_reduce", "gpu.subgroup_reduce", "gpu.subgroup_broadcast", "gpu.warp_execute_on_lane_0":
		return true
	}
	return strings.HasPrefix(op.Name(), "gpu.subgroup_mma_") || isOfGPU(op) && dialectOf(op) != "gpu" && dialectOf(op) != "xegpu"
}

// hasEffect reports whether an id is used for more than prefetches. With mayCoarsen, the uses by which
// programs get something that is the same for a subgroup do not count. Those see its first thread's id.
func hasEffect(id ir.Value, mayCoarsen bool) bool {
	seen := map[ir.Operation]bool{}
	for todo := []ir.Value{id}; len(todo) > 0; todo = todo[1:] {
		for use := range todo[0].Uses() {
			op := use.Owner
			dialect, name, _ := strings.Cut(op.Name(), ".")
			coarsens := dialect == "affine" && op.NumRegions() == 0 && !touchesMemory(op)
			for part := range strings.FieldsSeq("div shr cmp and sub") {
				coarsens = coarsens || (dialect == "arith" || dialect == "index") && strings.Contains(name, part)
			}
			switch {
			case seen[op] || strings.HasPrefix(name, "prefetch") || mayCoarsen && coarsens:
			case coarsens || dialect == "arith" || dialect == "index" || dialect == "math" || isView(op) ||
				dialect == "vector" && op.NumResults() > 0 && op.NumRegions() == 0 ||
				dialect == "xegpu" && (strings.HasPrefix(name, "create_") || strings.HasPrefix(name, "update_")):
				seen[op], todo = true, append(todo, op.Results()...)
			default:
				return true
			}
		}
	}
	return false
}
