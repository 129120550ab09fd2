package acc

import (
	"github.com/mlirkit/mlirkit/core/dialect/internal/accomp"
	"github.com/mlirkit/mlirkit/core/ir"
)

func verifyLoop(op ir.Operation) error {
	if err := accomp.First(checkLoopLists(op), checkLevels(op)); err != nil {
		return err
	}
	switch {
	case !firstRepeat(op, "auto_", "independent", "seq").IsNil():
		return op.PlainErrorf("only one of auto, independent, seq can be present at the same time")
	case (devicesIn(op, "auto_")|devicesIn(op, "independent")|devicesIn(op, "seq"))&anyDevice == 0:
		return op.PlainErrorf("at least one of auto, independent, seq must be present")
	case devicesIn(op, "seq")&(gang.devicesOf(op)|worker.devicesOf(op)|vector.devicesOf(op)) != 0:
		return op.PlainErrorf("gang, worker or vector cannot appear with seq")
	}
	switch hasBounds, err := op.Count("lowerbound") > 0, checkPrivatized(op); {
	case err != nil:
		return err
	case op.Region(0).IsEmpty():
		return op.PlainErrorf("expected non-empty body.")
	case hasBounds && op.HasAttr("unstructured"):
		return op.PlainErrorf("unstructured acc.loop must not have induction variables")
	case hasBounds || op.HasAttr("unstructured"):
		return nil
	}
	return checkContainer(op)
}

// checkLoopLists checks that the lists which go together have one length.
func checkLoopLists(op ir.Operation) error {
	n, inclusive := op.Count("upperbound"), op.Attr("inclusiveUpperbound")
	collapse, devices := op.Attr("collapse"), op.Attr("collapseDeviceType")
	gangs, kinds := op.Count("gangOperands"), op.Attr("gangOperandsArgType")
	switch repeats := checkNoRepeats(op, "collapseDeviceType"); {
	case n != op.Count("step"):
		return op.PlainErrorf("number of upperbounds expected to be the same as number of steps")
	case n != op.Count("lowerbound"):
		return op.PlainErrorf("number of upperbounds expected to be the same as number of lowerbounds")
	case n > 0 && !inclusive.IsNil() && len(inclusive.Ints()) != n:
		return op.PlainErrorf("inclusiveUpperbound size is expected to be the same as upperbound size")
	case !collapse.IsNil() && devices.IsNil():
		return op.Errorf("collapse device_type attr must be define when collapse attr is present")
	case !collapse.IsNil() && len(collapse.Elems()) != len(devices.Elems()):
		return op.Errorf("collapse attribute count must match collapse device_type count")
	case repeats != nil:
		return repeats
	case gangs > 0 && kinds.IsNil():
		return op.Errorf("gangOperandsArgType attribute must be defined when gang operands are present")
	case gangs > 0 && gangs != len(kinds.Elems()):
		return op.Errorf("gangOperandsArgType attribute count must match gangOperands count")
	}
	return nil
}

func checkLevels(op ir.Operation) error {
	return accomp.First(checkNoRepeats(op, gang.bare), gang.check(op),
		checkNoRepeats(op, worker.bare), checkNoRepeats(op, worker.devices), worker.check(op),
		checkNoRepeats(op, vector.bare), checkNoRepeats(op, vector.devices), vector.check(op), tile.check(op))
}

func checkNoRepeats(op ir.Operation, name string) error {
	if device := firstRepeat(op, name); !device.IsNil() {
		return op.Errorf("duplicate device_type `%s` found in %s attribute", device.EnumCase(), name)
	}
	return nil
}

func isLoop(op ir.Operation) bool { return op.Has("LoopLikeOpInterface") }

// nestDepth returns how many loops op collapses, on the device where that is most.
func nestDepth(op ir.Operation) (most uint64) {
	if !op.HasAttr("collapse") || devicesIn(op, "collapseDeviceType")&anyDevice == 0 {
		most = 1
	}
	for _, depth := range op.Attr("collapse").Elems() {
		most = max(most, depth.Uint())
	}
	return most
}

// needsLoop reports whether inner is a loop at a depth that checkContainer counts in op.
func needsLoop(op, inner ir.Operation) bool {
	if !isLoop(inner) || op.Count("lowerbound") > 0 || op.HasAttr("unstructured") {
		return false
	}
	var depth uint64
	for loop := inner; loop != op; loop = accomp.Enclosing(loop, isLoop) {
		depth++
	}
	return depth <= nestDepth(op)
}

// checkContainer checks that a loop without bounds of its own starts with a nest as deep as it collapses.
func checkContainer(op ir.Operation) error {
	innermost, missing := op, nestDepth(op)
	for inner := range op.PreOrder() {
		if inner == op {
			continue
		}
		if isLoop(inner) {
			if accomp.Enclosing(inner, isLoop) != innermost {
				return op.PlainErrorf("found sibling loops inside container-like acc.loop")
			}
			innermost, missing = inner, missing-1
		}
		if missing == 0 {
			break
		}
	}
	if missing != 0 {
		return op.PlainErrorf("failed to find enough loop-like operations inside container-like acc.loop")
	}
	return nil
}
