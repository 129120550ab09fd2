package importer

import (
	"bytes"
	"fmt"
	"os/exec"
	"path"
	"strings"
)

// TableGen is the program that dumps upstream's definitions.
const TableGen = "llvm-tblgen-22"

// A Dialect is an upstream dialect that mlirkit has a schema of.
type Dialect struct {
	Name  string
	Roots string // the .td files that define it, below mlir/ and without their ending
}

// Dialects lists them all.
var Dialects = []Dialect{
	{"affine", "Dialect/Affine/IR/AffineOps"},
	{"amdgpu", "Dialect/AMDGPU/IR/AMDGPU"},
	{"arith", "Dialect/Arith/IR/ArithOps"},
	{"bufferization", "Dialect/Bufferization/IR/BufferizationOps Dialect/Bufferization/IR/BufferizationEnums"},
	{"builtin", "IR/BuiltinOps"},
	{"cf", "Dialect/ControlFlow/IR/ControlFlowOps"},
	{"complex", "Dialect/Complex/IR/ComplexOps Dialect/Complex/IR/ComplexAttributes"},
	{"dlti", "Dialect/DLTI/DLTIAttrs"},
	{"func", "Dialect/Func/IR/FuncOps"},
	{"gpu", "Dialect/GPU/IR/GPUOps"},
	{"index", "Dialect/Index/IR/IndexOps"},
	{"linalg", "Dialect/Linalg/IR/LinalgOps Dialect/Linalg/IR/LinalgStructuredOps Dialect/Linalg/IR/LinalgRelayoutOps"},
	{"llvm", "Dialect/LLVMIR/LLVMOps Dialect/LLVMIR/LLVMIntrinsicOps Dialect/LLVMIR/LLVMTypes"},
	{"math", "Dialect/Math/IR/MathOps"},
	{"memref", "Dialect/MemRef/IR/MemRefOps"},
	{"nvgpu", "Dialect/NVGPU/IR/NVGPUOps"},
	{"nvvm", "Dialect/LLVMIR/NVVMOps"},
	{"rocdl", "Dialect/LLVMIR/ROCDLOps Dialect/LLVMIR/LLVMTypes"},
	{"scf", "Dialect/SCF/IR/SCFOps"},
	{"shape", "Dialect/Shape/IR/ShapeOps"},
	{"tensor", "Dialect/Tensor/IR/TensorOps"},
	{"ub", "Dialect/UB/IR/UBOps"},
	{"vector", "Dialect/Vector/IR/VectorOps"},
	{"xegpu", "Dialect/XeGPU/IR/XeGPU"},
	{"xevm", "Dialect/LLVMIR/XeVMOps Dialect/LLVMIR/LLVMTypes"},
}

// Path returns where the dialect's schema is, from the root of the repository.
func (d Dialect) Path() string {
	folder := d.Name
	if folder == "func" {
		folder = "funcs" // func cannot name a Go package
	}
	return path.Join("core/dialect", folder, d.Name+".schema")
}

// Generate runs TableGen on the .td files under includeDir and returns the
// dialect's schema, with its supplement merged.
func (d Dialect) Generate(includeDir string) (string, error) {
	var source, diagnostics bytes.Buffer
	for root := range strings.FieldsSeq(d.Roots) {
		fmt.Fprintf(&source, "include \"mlir/%s.td\"\n", root)
	}
	command := exec.Command(TableGen, "--dump-json", "-I", includeDir)
	command.Stdin, command.Stderr = &source, &diagnostics
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("running %s for %s: %w\n%s", TableGen, d.Name, err, &diagnostics)
	}
	return Import(d.Name, output, Supplement(d.Name))
}

// IncludeDir returns the folder that holds the installed LLVM's .td files.
func IncludeDir() (string, error) {
	output, err := exec.Command("llvm-config-22", "--includedir").Output()
	if err != nil {
		return "", fmt.Errorf("running llvm-config-22: %w", err)
	}
	return strings.TrimSpace(string(output)), nil
}
