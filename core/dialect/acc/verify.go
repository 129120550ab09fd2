package acc

import (
	"math/bits"

	"github.com/mlirkit/mlirkit/core/dialect/internal/accomp"
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

func opCheck(op string) verify.Check {
	switch op {
	case "acc.atomic.read":
		return accomp.AtomicRead
	case "acc.atomic.update":
		return accomp.AtomicUpdate
	case "acc.atomic.write":
		return accomp.AtomicWrite
	case "acc.bounds":
		return func(op ir.Operation) error { return accomp.Bounds(op, "upperbound") }
	case "acc.data":
		return verifyData
	case "acc.declare", "acc.declare_enter", "acc.declare_exit":
		return verifyDeclare
	case "acc.enter_data":
		return func(op ir.Operation) error {
			return accomp.First(checkDataMotion(op, "enter"), checkData(op, "acc.attach acc.copyin acc.create", "data entry operation"))
		}
	case "acc.exit_data":
		return func(op ir.Operation) error { return checkDataMotion(op, "exit") }
	case "acc.host_data":
		return verifyHostData
	case "acc.init", "acc.shutdown":
		return checkOnHost
	case "acc.kernels":
		return checkCompute
	case "acc.loop":
		return verifyLoop
	case "acc.parallel", "acc.serial":
		return func(op ir.Operation) error { return accomp.First(checkPrivatized(op), checkCompute(op)) }
	case "acc.routine":
		return verifyRoutine
	case "acc.set":
		return verifySet
	case "acc.update":
		return verifyUpdate
	case "acc.wait":
		return checkQueues
	}
	if in := intentOf(op); in.noun != "" && checkWithSymbols(op) == nil {
		return in.check
	}
	return nil
}

func checkWithSymbols(op string) verify.SymbolCheck {
	if op == "acc.private" || op == "acc.firstprivate" || op == "acc.reduction" {
		return verifyWithRecipe
	}
	return nil
}

func regionCheck(op string) verify.Check {
	switch op {
	case "acc.atomic.capture":
		return accomp.AtomicCaptureBody
	case "acc.atomic.update":
		return accomp.AtomicUpdateBody
	case "acc.firstprivate.recipe":
		return verifyFirstprivateRecipe
	case "acc.private.recipe":
		return verifyPrivateRecipe
	case "acc.reduction.recipe":
		return verifyReductionRecipe
	}
	return nil
}

const (
	mappings    = "acc.attach acc.copyin acc.create acc.deviceptr acc.getdeviceptr acc.nocreate acc.present"
	entryOrExit = "data entry/exit operation or acc.getdeviceptr"
)

// checkData checks that the data operands come from the operations named in sources.
func checkData(op ir.Operation, sources, wording string) error {
	for _, v := range op.Values("dataClauseOperands") {
		if v.IsArgument() || !iface.Names(sources, v.Op().Name()) {
			return op.PlainErrorf("expect %s as defining op", wording)
		}
	}
	return nil
}

func checkPrivatized(op ir.Operation) error {
	for _, kind := range [...]string{"private", "firstprivate", "reduction"} {
		var seen accomp.Seen
		for _, v := range op.Values(kind + "Operands") {
			if v.Op().Name() != "acc."+kind {
				return op.Errorf("expected %s as defining op", kind)
			} else if seen.Again(v) {
				return op.Errorf("%s operand appears more than once", kind)
			}
		}
	}
	return nil
}

// checkBareQueues checks that no type of device has async or wait both with and without operands.
func checkBareQueues(op ir.Operation) error {
	asyncs, waits := devicesIn(op, async.devices)&devicesIn(op, async.bare), devicesIn(op, wait.devices)&devicesIn(op, wait.bare)
	either := (asyncs | waits) &^ lastDevice
	switch first := either & -either; {
	case asyncs&first != 0:
		return op.PlainErrorf("asyncOnly attribute cannot appear with asyncOperand")
	case first != 0:
		return op.PlainErrorf("wait attribute cannot appear with waitOperands")
	}
	return nil
}

// checkQueues is checkBareQueues for the operations that know no types of device.
func checkQueues(op ir.Operation) error {
	switch waits := op.Count("waitOperands") > 0; {
	case op.Count("asyncOperand") > 0 && op.HasAttr("async"):
		return op.PlainErrorf("async attribute cannot appear with asyncOperand")
	case waits && op.HasAttr("wait") && op.Def().IsInherent("wait"):
		return op.PlainErrorf("wait attribute cannot appear with waitOperands")
	case !waits && op.Count("waitDevnum") > 0:
		return op.PlainErrorf("wait_devnum cannot appear without waitOperands")
	}
	return nil
}

func checkCompute(op ir.Operation) error {
	return accomp.First(numGangs.check(op), wait.check(op), numWorkers.check(op), vectorLength.check(op), async.check(op),
		checkBareQueues(op), checkData(op, mappings, entryOrExit))
}

func verifyData(op ir.Operation) error {
	if op.NumOperands() == 0 && !op.HasAttr("defaultAttr") {
		return op.PlainErrorf("at least one operand or the default attribute must appear on the data operation")
	}
	return accomp.First(checkData(op, mappings, entryOrExit), checkBareQueues(op))
}

func verifyDeclare(op ir.Operation) error {
	if op.NumOperands() == 0 {
		return ir.Errorf(op.Loc(), "at least one operand must appear on the declare operation")
	}
	return checkData(op, "acc.copyin acc.create acc.declare_device_resident acc.declare_link acc.deviceptr acc.getdeviceptr acc.present",
		"valid declare data entry operation or acc.getdeviceptr")
}

func checkDataMotion(op ir.Operation, direction string) error {
	if op.Count("dataClauseOperands") == 0 {
		return op.PlainErrorf("at least one operand must be present in dataOperands on the %s data operation", direction)
	}
	return checkQueues(op)
}

func verifyHostData(op ir.Operation) error {
	if op.Count("dataClauseOperands") == 0 {
		return op.PlainErrorf("at least one operand must appear on the host_data operation")
	}
	return checkData(op, "acc.use_device", "data entry operation")
}

func verifyUpdate(op ir.Operation) error {
	if op.Count("dataClauseOperands") == 0 {
		return op.PlainErrorf("at least one value must be present in dataOperands")
	}
	return accomp.First(async.check(op), wait.check(op), checkBareQueues(op), checkData(op, "acc.getdeviceptr acc.update_device", entryOrExit))
}

func checkOnHost(op ir.Operation) error {
	computes := func(outer ir.Operation) bool {
		return iface.Names("acc.kernels acc.loop acc.parallel acc.serial", outer.Name())
	}
	if !accomp.Enclosing(op, computes).IsNil() {
		return op.Errorf("cannot be nested in a compute operation")
	}
	return nil
}

func verifySet(op ir.Operation) error {
	err := checkOnHost(op)
	if err == nil && !op.HasAttr("device_type") && op.Count("defaultAsync")+op.Count("deviceNum") == 0 {
		return op.Errorf("at least one default_async, device_num, or device_type operand must appear")
	}
	return err
}

func verifyRoutine(op ir.Operation) error {
	const fault = "only one of `gang`, `worker`, `vector`, `seq` can be present at the same time"
	once, twice := devicesIn(op, "gang")|devicesIn(op, "gangDimDeviceType"), deviceSet(0)
	for _, level := range [...]string{"worker", "vector", "seq"} {
		devices := devicesIn(op, level)
		once, twice = once|devices, twice|once&devices
	}
	if twice&anyDevice != 0 {
		return op.PlainErrorf(fault)
	} else if once&anyDevice != 0 {
		twice = once &^ anyDevice
	}
	if twice &^= lastDevice; twice != 0 {
		device := accomp.EnumOf(op.Context(), deviceType, uint64(bits.TrailingZeros32(uint32(twice))))
		return op.PlainErrorf(fault+" for device_type `%s`", device.EnumCase())
	}
	return nil
}
