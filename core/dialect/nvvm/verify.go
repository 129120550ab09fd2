package nvvm

import (
	"slices"
	"strings"

	"github.com/mlirkit/mlirkit/core/dialect/llvm"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

// A Rule returns the message for an operation's first fault, or "". Most checks
// are rules, since returning a string compiles to less code than building an
// error at each branch.
type Rule func(op ir.Operation) string

// Check reports the fault after the name of the operation.
func (r Rule) Check(op ir.Operation) error {
	if message := r(op); message != "" {
		return op.Errorf("%s", message)
	}
	return nil
}

// CheckPlain reports the fault as it stands.
func (r Rule) CheckPlain(op ir.Operation) error {
	if message := r(op); message != "" {
		return op.PlainErrorf("%s", message)
	}
	return nil
}

// reportAll returns an error for each message that is not empty, or nil.
func reportAll(errorf func(string, ...any) *ir.Diagnostic, messages ...string) error {
	var first *ir.Diagnostic
	for i := len(messages) - 1; i >= 0; i-- {
		if messages[i] != "" {
			d := errorf("%s", messages[i])
			first, d.Next = d, first
		}
	}
	if first == nil {
		return nil
	}
	return first
}

func opCheck(name string) verify.Check {
	name = strings.TrimPrefix(name, "nvvm.")
	if r := ruleFor(name); r != nil {
		return r.Check
	}
	if r := plainRuleFor(name); r != nil {
		return r.CheckPlain
	}
	switch name {
	case "tcgen05.ld":
		return verifyTensorLoad
	case "tcgen05.st":
		return verifyTensorStore
	}
	return MMAFeatures{}.Check(name)
}

// ruleFor returns the rules whose messages follow the name of the operation.
func ruleFor(name string) Rule {
	switch name {
	case "barrier":
		return barrierFault
	case "clusterlaunchcontrol.query.cancel":
		return cancelQueryFault
	case "convert.f32x2.to.f16x2", "convert.f32x2.to.bf16x2":
		return toHalvesFault
	case "convert.f32x2.to.f8x2":
		return ToF8Fault
	case "convert.bf16x2.to.f8x2":
		return bfloatsToF8Fault
	case "convert.f16x2.to.f8x2", "convert.f32x2.to.f4x2", "convert.f32x2.to.f6x2",
		"convert.f32x4.to.f4x4", "convert.f32x4.to.f6x4", "convert.f32x4.to.f8x4",
		"convert.f4x2.to.f16x2", "convert.f6x2.to.f16x2", "convert.f8x2.to.f16x2", "convert.f8x2.to.bf16x2":
		return narrowTypeFault
	case "fence.proxy":
		return proxyFenceFault
	case "fence.proxy.acquire", "fence.proxy.release":
		return oneWayFenceFault
	case "fence.proxy.sync_restrict":
		return restrictedProxyFenceFault
	case "fence.sync_restrict":
		return fenceOrderFault
	case "ldmatrix":
		return loadMatrixFault
	case "stmatrix":
		return storeMatrixFault
	case "match.sync":
		return matchFault
	case "pmevent":
		return eventFault
	case "prefetch":
		return prefetchFault
	case "redux.sync":
		return ReductionRule("redux kind")
	case "setmaxregister":
		return registerLimitFault
	case "shfl.sync":
		return shuffleFault
	case "st.bulk":
		return bulkStoreFault
	case "vote.sync":
		return voteFault
	case "wgmma.mma_async":
		return warpgroupMMAFault
	case "wmma.load":
		return wmmaLoadFault
	case "wmma.mma":
		return wmmaProductFault
	case "wmma.store":
		return wmmaStoreFault
	}
	if strings.HasPrefix(name, "read.ptx.sreg.") {
		return rangeFault
	}
	return nil
}

// plainRuleFor returns the rules whose messages stand alone.
func plainRuleFor(name string) Rule {
	switch name {
	case "convert.float.to.tf32":
		return toTF32Fault
	case "cp.async.shared.global":
		return asyncCopyFault
	case "cp.async.bulk.shared.cluster.global":
		return bulkCopyFault
	case "cp.async.bulk.tensor.global.shared.cta":
		return tmaStoreFault
	case "cp.async.bulk.tensor.prefetch":
		return tmaLoadModeFault
	case "cp.async.bulk.tensor.reduce":
		return tmaReduceFault
	case "cp.async.bulk.tensor.shared.cluster.global":
		return tmaLoadFault
	case "mbarrier.arrive", "mbarrier.arrive_drop", "mbarrier.arrive_drop.expect_tx",
		"mbarrier.complete_tx", "mbarrier.expect_tx", "mbarrier.test.wait", "mbarrier.try_wait":
		return mbarrierFault
	case "mbarrier.arrive.expect_tx":
		return predicatedArriveFault
	case "prmt":
		return permuteFault
	case "tcgen05.cp":
		return tensorCopyFault
	case "tcgen05.mma", "tcgen05.mma.sp":
		return tensorMMAFault
	case "tcgen05.mma.block_scale", "tcgen05.mma.sp.block_scale":
		return tensorBlockScaleFault
	}
	return nil
}

// Address spaces.
const (
	genericSpace  = 0
	globalSpace   = 1
	sharedSpace   = 3
	constantSpace = 4
	localSpace    = 5
	ClusterSpace  = 7
)

// spaceOf returns the address space of a pointer operand.
func spaceOf(op ir.Operation, operand string) int64 { return llvm.AddressSpace(op.TypeOf(operand)) }

// CaseOf returns the spelling of an enum attribute, or "" if it is absent.
func CaseOf(op ir.Operation, attr string) string { return op.AttrOrDefault(attr).EnumCase() }

// IsOn reports whether a boolean attribute is true.
func IsOn(op ir.Operation, attr string) bool { return op.AttrOrDefault(attr).Bool() }

// given reports whether an optional operand or result is present.
func given(op ir.Operation, group string) bool { return op.Count(group) > 0 }

func resultType(op ir.Operation) ir.Type { return op.Result(0).Type() }

func oneOf(name string, names ...string) bool { return slices.Contains(names, name) }
