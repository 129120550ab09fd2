package gpu

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

func verifyLaunch(op ir.Operation) error {
	if n := numClusterSizes(op); n != 0 && n != 3 {
		return op.Errorf("cluster size must be all present")
	}
	return nil
}

func verifyLaunchBody(op ir.Operation) error {
	body, indices := op.Region(0), numIndices(op)
	switch {
	case body.IsEmpty():
		return op.Errorf("expected body with at least one block")
	case body.Entry().NumArgs() < indices+NumWorkgroupBuffers(op):
		return op.Errorf("unexpected number of region arguments")
	}
	if err := verifyAttributions(op, indices); err != nil {
		return err
	}
	for b := body.Entry(); !b.IsNil(); b = b.Next() {
		if last := b.Last(); !last.IsNil() && last.NumSuccessors() == 0 && last.Name() != "gpu.terminator" {
			return last.PlainErrorf("expected 'gpu.terminator' or a terminator with successors").
				Note(op.Loc(), "in 'gpu.launch' body region")
		}
	}
	return nil
}

func verifyAttributions(op ir.Operation, leading int) error {
	workgroup, private := attributions(op, leading)
	if err := verifyBuffers(op, workgroup, "workgroup"); err != nil {
		return err
	}
	return verifyBuffers(op, private, "private")
}

// verifyBuffers checks that each buffer is a memref in the named address space,
// or in a space that is not one of this dialect's.
func verifyBuffers(op ir.Operation, buffers verify.Span, want string) error {
	for i := range buffers.Len() {
		t := buffers.Type(i)
		if t.Kind() != ir.MemRefType {
			return op.Errorf("expected memref type in attribution")
		}
		if space := t.MemorySpace(); space.Is("gpu.address_space") && space.EnumCase() != want {
			return op.Errorf("expected memory space %s in attribution", want)
		}
	}
	return nil
}

func verifyKernelType(op ir.Operation) error {
	if _, results := verify.FunctionType(op); len(results) > 0 && hasUnit(op, kernelMark) {
		return op.Errorf("expected void return type for kernel function")
	}
	return nil
}

func verifyFuncBody(op ir.Operation) error {
	if op.Region(0).IsEmpty() {
		return op.Errorf("expected body with at least one block")
	}
	inputs, _ := verify.FunctionType(op)
	args := verify.Args(op.Region(0))
	if least := len(inputs) + NumWorkgroupBuffers(op); args.Len() < least {
		return op.Errorf("expected at least %d arguments to body region", least)
	}
	if i := args.Mismatch(inputs); i >= 0 {
		return op.Errorf("expected body region argument #%d to be of type %v, got %v", i, inputs[i], args.Type(i))
	}
	return verifyAttributions(op, len(inputs))
}

func verifyReturn(op ir.Operation) error {
	function, values := op.Parent(), verify.Operands(op)
	_, results := verify.FunctionType(function)
	if values.Len() != len(results) {
		return op.Errorf("expected %d result operands", len(results)).Note(function.Loc(), "return type declared here")
	}
	if i := values.Mismatch(results); i >= 0 {
		return op.Errorf("unexpected type `%v' for operand #%d", values.Type(i), i)
	}
	return nil
}

func verifyKnownSize(op ir.Operation, attr ir.NamedAttr) error {
	switch {
	case !attr.Value.ArrayElem().IsInt(32):
		return op.Errorf("%s must be a dense i32 array", attr.Name())
	case len(attr.Value.Ints()) != 3:
		return op.Errorf("%s must contain exactly 3 elements", attr.Name())
	}
	return nil
}

func verifyLaunchFunc(op ir.Operation) error {
	module := op.Parent()
	for !module.IsNil() && module.Name() != "builtin.module" {
		module = module.Parent()
	}
	switch x := op.TypeOf("clusterSizeX"); {
	case module.IsNil():
		return op.Errorf("expected to belong to a module")
	case !hasUnit(module, containerModule):
		return op.Errorf("expected the closest surrounding module to have the '%s' attribute", containerModule)
	case numClusterSizes(op) == 3 && (op.TypeOf("clusterSizeY") != x || op.TypeOf("clusterSizeZ") != x):
		return op.Errorf("expects types of the cluster dimensions must be the same")
	}
	return nil
}

// verifyContainer checks the launches in a container module against their
// kernels. As upstream, it sees only those directly in the module's functions.
func verifyContainer(module ir.Operation, attr ir.NamedAttr) error {
	if attr.Value.Kind() != ir.UnitAttr {
		return nil
	}
	if module.Name() != "builtin.module" {
		return module.PlainErrorf("expected '%s' attribute to be attached to 'builtin.module'", containerModule)
	}
	var symbols ir.SymbolTables
	var err error
	module.Walk(func(op ir.Operation) bool {
		if op == module || op.Parent() == module {
			return err == nil
		}
		if err == nil && op.Name() == "gpu.launch_func" {
			err = verifyLaunchedKernel(op, module, &symbols)
		}
		return false
	})
	return err
}

// verifyLaunchedKernel runs before the launch and its kernel are verified.
func verifyLaunchedKernel(launch, module ir.Operation, symbols *ir.SymbolTables) error {
	ref := launch.Attr("kernel")
	if ref.Kind() != ir.SymbolRefAttr {
		return nil
	}
	switch container := symbols.Lookup(module, ref.SymbolPath()[0]); {
	case container.IsNil():
		return launch.Errorf("kernel container '%s' is undefined", ref.SymbolRoot())
	case container.Name() == "gpu.binary":
		return nil
	case container.Name() != "gpu.module":
		return launch.Errorf("kernel module '%s' is undefined", ref.SymbolRoot())
	}

	kernel := symbols.ResolveIn(module, ref)
	switch {
	case kernel.IsNil():
		return launch.Errorf("kernel function '%v' is undefined", ref)
	case !kernel.Has("FunctionOpInterface"):
		return launch.Errorf("referenced kernel '%v' is not a function", ref).
			Note(kernel.Loc(), "see the kernel definition here")
	case !hasUnit(kernel, kernelMark):
		return launch.Errorf("kernel function is missing the '%s' attribute", kernelMark)
	case kernel.Name() != "gpu.func":
		return nil // a lowered kernel takes other types than the launch passes
	}

	inputs, _ := verify.FunctionType(kernel)
	operands := verify.Group(launch, "kernelOperands")
	if operands.Len() != len(inputs) {
		return launch.Errorf("got %d kernel operands but expected %d", operands.Len(), len(inputs))
	}
	if i := operands.Mismatch(inputs); i >= 0 {
		return launch.Errorf("type of function argument %d does not match", i)
	}
	return nil
}
