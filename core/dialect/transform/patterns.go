package transform

import (
	"strconv"
	"strings"

	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
)

// The checks of the operations whose regions list patterns and type converters.

const (
	converterBuilder = "TypeConverterBuilderOpInterface"
	withoutInterface = "op without interface"
)

func checkPatterns(op ir.Operation) error {
	return checkChildren(op, "children", "PatternDescriptorOpInterface")
}

func checkChildren(op ir.Operation, noun, trait string) error {
	if child := firstWithout(op.Region(0), trait); !child.IsNil() {
		return op.Errorf("expected %s ops to implement %s", noun, trait).Note(child.Loc(), withoutInterface)
	}
	return nil
}

func checkConversion(op ir.Operation) error {
	if op.NumRegions() > 2 {
		return op.Errorf("expected 1 or 2 regions")
	}
	if err := checkChildren(op, "pattern children", "ConversionPatternDescriptorOpInterface"); err != nil || op.NumRegions() == 1 {
		return err
	}
	converter := iface.LastOp(op.Region(1))
	switch {
	case converter.IsNil() || !converter.Prev().IsNil():
		return op.Errorf("expected exactly one op in default type converter region")
	case !converter.Has(converterBuilder):
		return op.Errorf("expected default converter child op to implement %s", converterBuilder).Note(converter.Loc(), withoutInterface)
	case op.Region(0).IsEmpty():
		return nil
	}
	const prefix = "transform.apply_conversion_patterns."
	for pattern := range op.Region(0).Entry().Ops() {
		name := strings.TrimPrefix(pattern.Name(), prefix)
		if chipset := pattern.Attr("chipset"); name == "gpu.gpu_to_rocdl" && chipset.Kind() == ir.StringAttr && !isChipset(chipset.Str()) {
			return pattern.Errorf("Invalid chipset name: %s", chipset.Str())
		}
		lowersToLLVM := !strings.HasPrefix(name, "scf.") && !strings.HasPrefix(name, "transform.")
		if lowersToLLVM && converter.Name() != prefix+"memref.memref_to_llvm_type_converter" {
			return pattern.Errorf("expected LLVMTypeConverter")
		}
	}
	return nil
}

// isChipset reports whether name is "gfx", a decimal number and two hexadecimal digits.
func isChipset(name string) bool {
	digits, ok := strings.CutPrefix(name, "gfx")
	if !ok || len(digits) < 3 {
		return false
	}
	_, major := strconv.ParseUint(digits[:len(digits)-2], 10, 32)
	_, minor := strconv.ParseUint(digits[len(digits)-2:], 16, 8)
	return major == nil && minor == nil
}

func checkConvertible(op ir.Operation) error {
	switch name := op.Attr("dialect_name").Str(); {
	case iface.Names("amx arith cf complex func index math memref mpi nvvm omp ptr ub vector xevm", name):
		return nil
	case op.Context().Dialect(name) == nil:
		return op.Errorf("unknown dialect or dialect not loaded: %s", name)
	default:
		return op.Errorf("dialect does not implement ConvertToLLVMPatternInterface or extension was not loaded: %s", name)
	}
}

func checkCastAndCall(op ir.Operation) error {
	if err := checkChildren(op, "children", converterBuilder); err != nil {
		return err
	}
	switch byHandle, byName := op.Count("function") > 0, op.HasAttr("function_name"); {
	case !byHandle && !byName:
		return op.Errorf("expected a function handle or name to call")
	case byHandle && byName:
		return op.Errorf("function handle and name are mutually exclusive")
	}
	return nil
}
