package acc

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
)

// A clause has operands that each apply to one type of device. Its fields but the first name the
// parts of an operation; those that it lacks are empty.
type clause struct {
	keyword  string
	operands string
	devices  string // a device type for each operand, or for each segment
	segments string // the lengths of the runs of operands
	bare     string // the device types for which the clause has no operands
}

var (
	async        = clause{"async", "asyncOperands", "asyncOperandsDeviceType", "", "asyncOnly"}
	wait         = clause{"wait", "waitOperands", "waitOperandsDeviceType", "waitOperandsSegments", "waitOnly"}
	numGangs     = clause{"num_gangs", "numGangs", "numGangsDeviceType", "numGangsSegments", ""}
	numWorkers   = clause{"num_workers", "numWorkers", "numWorkersDeviceType", "", ""}
	vectorLength = clause{"vector_length", "vectorLength", "vectorLengthDeviceType", "", ""}
	gang         = clause{"gang", "gangOperands", "gangOperandsDeviceType", "gangOperandsSegments", "gang"}
	worker       = clause{"worker", "workerNumOperands", "workerNumOperandsDeviceType", "", "worker"}
	vector       = clause{"vector", "vectorOperands", "vectorOperandsDeviceType", "", "vector"}
	tile         = clause{"tile", "tileOperands", "tileOperandsDeviceType", "tileOperandsSegments", ""}
)

func (c *clause) isOf(op ir.Operation) bool { return op.Def().Attr(c.devices) != nil }

// check checks that c, if op can have it, has a device type for each operand or segment.
func (c *clause) check(op ir.Operation) error {
	if !c.isOf(op) {
		return nil
	}
	n, devices := op.Count(c.operands), op.Attr(c.devices)
	if c.segments == "" {
		if n > 0 && n != len(devices.Elems()) {
			return op.Errorf("%s operands count must match %s device_type count", c.keyword, c.keyword)
		}
		return nil
	}
	switch sizes := op.Attr(c.segments).Ints(); {
	case c == &numGangs && len(sizes) > 0 && slices.Max(sizes) > 3:
		return op.Errorf("%s expects a maximum of 3 values per segment", c.keyword)
	case sum(sizes) != int64(n) || devices.IsNil() && n > 0:
		return op.Errorf("%s operand count does not match count in segments", c.keyword)
	case !devices.IsNil() && len(devices.Elems()) != len(sizes):
		return op.Errorf("%s segment count does not match device_type count", c.keyword)
	}
	return nil
}

func sum(sizes []int64) (total int64) {
	for _, size := range sizes {
		total += size
	}
	return total
}

// fits reports whether the syntax of c can spell what op has of it.
func (c *clause) fits(op ir.Operation) bool {
	if !c.isOf(op) {
		return true
	}
	n, devices := op.Count(c.operands), op.Attr(c.devices)
	var sizes, bare, marks ir.Attribute
	groups, marked := n, 0
	if c.segments != "" {
		sizes = op.Attr(c.segments)
		if groups = len(sizes.Ints()); sum(sizes.Ints()) != int64(n) || groups > 0 && slices.Min(sizes.Ints()) < 1 {
			return false
		}
	}
	if c.bare != "" {
		bare = op.Attr(c.bare)
	}
	switch c {
	case &wait:
		marks, marked = op.Attr("hasWaitDevnum"), groups
	case &gang:
		marks, marked = op.Attr("gangOperandsArgType"), n
	}
	return len(devices.Elems()) == groups && len(marks.Elems()) == marked &&
		(n+len(bare.Elems()) > 0 || allAbsent(devices, sizes, bare, marks))
}

func allAbsent(attrs ...ir.Attribute) bool {
	return !slices.ContainsFunc(attrs, func(a ir.Attribute) bool { return !a.IsNil() })
}

func fitsClauses(op ir.Operation) bool {
	for _, c := range [...]*clause{&async, &wait, &numGangs, &numWorkers, &vectorLength, &gang, &worker, &vector, &tile} {
		if !c.fits(op) {
			return false
		}
	}
	return true
}

const deviceType = "acc.device_type"

// A deviceSet has a bit for each case of #acc.device_type.
type deviceSet uint32

const (
	// anyDevice is the case "none", which stands for the devices that have no clause of their own.
	anyDevice deviceSet = 1

	// lastDevice is the case "radeon". Upstream's searches for clauses that conflict stop short of it.
	lastDevice deviceSet = 1 << 6
)

func bitOf(device ir.Attribute) deviceSet { return 1 << uint(device.Int()) }

// devicesIn returns the set of those in op's attribute of a name.
func devicesIn(op ir.Operation, name string) (set deviceSet) {
	for _, device := range op.Attr(name).Elems() {
		set |= bitOf(device)
	}
	return set
}

// firstRepeat returns the first device type that comes again in op's attributes of these names, or nil.
func firstRepeat(op ir.Operation, names ...string) ir.Attribute {
	var seen deviceSet
	for _, name := range names {
		for _, device := range op.Attr(name).Elems() {
			if seen&bitOf(device) != 0 {
				return device
			}
			seen |= bitOf(device)
		}
	}
	return ir.Attribute{}
}

// devicesOf returns the set of those for which op has c, with or without operands. c has passed its check.
func (c *clause) devicesOf(op ir.Operation) deviceSet {
	set := devicesIn(op, c.bare)
	if op.Count(c.operands) > 0 {
		for i, device := range op.Attr(c.devices).Elems() {
			if c.segments == "" || op.Attr(c.segments).Ints()[i] > 0 {
				set |= bitOf(device)
			}
		}
	}
	return set
}
