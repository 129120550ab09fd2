package gpu

import (
	"github.com/mlirkit/mlirkit/core/affine"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

func verifyHooks() verify.Hooks {
	return verify.Hooks{Op: opCheck, Regions: regionCheck, Facts: opFacts, Node: nodeCheck, Attribute: attributeCheck}
}

func opCheck(op string) verify.Check {
	switch op {
	case "gpu.alloc":
		return verifyAlloc
	case "gpu.dynamic_shared_memory":
		return verifySharedMemory
	case "gpu.launch":
		return verifyLaunch
	case "gpu.launch_func":
		return verifyLaunchFunc
	case "gpu.memcpy":
		return verifyCopy
	case "gpu.module":
		return verifyModule
	case "gpu.return":
		return verifyReturn
	case "gpu.rotate":
		return verifyRotate
	case "gpu.subgroup_broadcast":
		return verifyBroadcast
	case "gpu.subgroup_mma_compute":
		return verifyMatrixProduct
	case "gpu.subgroup_mma_load_matrix":
		return verifyMatrixLoad
	case "gpu.subgroup_mma_store_matrix":
		return verifyMatrixStore
	case "gpu.subgroup_reduce":
		return verifySubgroupReduce
	case "gpu.warp_execute_on_lane_0":
		return verifyWarpExecute
	}
	return nil
}

func regionCheck(op string) verify.Check {
	switch op {
	case "gpu.all_reduce":
		return verifyAllReduce
	case "gpu.launch":
		return verifyLaunchBody
	}
	return nil
}

func opFacts(op string) verify.Facts {
	switch op {
	case "gpu.func":
		return verify.Facts{CheckType: verifyKernelType, CheckBody: verifyFuncBody}
	}
	return verify.Facts{}
}

func nodeCheck(name string) verify.NodeCheck {
	switch name {
	case "gpu.kernel_metadata":
		return verifyKernelMetadata
	case "gpu.kernel_table":
		return verifyKernelTable
	case "gpu.mma_matrix":
		return verifyMatrix
	case "gpu.object":
		return verifyObject
	case "gpu.select_object":
		return verifySelection
	}
	return nil
}

func attributeCheck(name string) verify.AttrCheck {
	switch name {
	case containerModule:
		return verifyContainer
	case "gpu.known_block_size", "gpu.known_cluster_size", "gpu.known_grid_size":
		return verifyKnownSize
	}
	return nil
}

func verifyAlloc(op ir.Operation) error {
	t := op.Result(0).Type()
	if err := verify.DynamicSizeCount(op, t, op.Count("dynamicSizes")); err != nil {
		return err
	}
	symbols := 0
	if !t.HasIdentityLayout() {
		symbols = affine.LayoutMap(t).NumSymbols()
	}
	if op.Count("symbolOperands") != symbols {
		return op.Errorf("symbol operand count does not equal memref symbol count")
	}
	return nil
}

func verifyCopy(op ir.Operation) error {
	switch from, to := op.TypeOf("src"), op.TypeOf("dst"); {
	case from.Elem() != to.Elem():
		return op.Errorf("arguments have incompatible element type")
	case !verify.CompatiblyShaped(from, to):
		return op.Errorf("arguments have incompatible shape")
	}
	return nil
}

func verifySharedMemory(op ir.Operation) error {
	table := op.Parent()
	for !table.IsNil() && !table.Is(ir.SymbolTable) {
		table = table.Parent()
	}
	switch t := op.Result(0).Type(); {
	case table.IsNil():
		return op.Errorf("must be inside an op with symbol table")
	case !isWorkgroupSpace(t.MemorySpace()):
		return op.Errorf("address space must be address_space<workgroup>")
	case t.HasStaticShape():
		return op.Errorf("result memref type must be memref<?xi8, #gpu.address_space<workgroup>>")
	}
	return nil
}
