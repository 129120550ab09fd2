package spirv

import (
	"math/bits"
	"strings"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

func groupCheck(name string) verify.Check {
	switch strings.TrimPrefix(name, "GroupNonUniform") {
	case "GroupFAdd", "GroupFMax", "GroupFMin", "GroupIAdd", "GroupSMax", "GroupSMin", "GroupUMax", "GroupUMin", "KHR.GroupFMul", "KHR.GroupIMul":
		return verifyScope
	case "GroupBroadcast":
		return inGroup(verifyLocalID)
	case name: // no GroupNonUniform operation
		return nil
	case "Ballot", "BallotFindLSB", "BallotFindMSB", "Elect":
		return verifyScope
	case "Broadcast":
		return inGroup(verifyInvocationID)
	case "Shuffle", "ShuffleDown", "ShuffleUp", "ShuffleXor":
		return inGroup(verifyShuffleID)
	case "FAdd", "FMax", "FMin", "FMul", "IAdd", "IMul", "SMax", "SMin", "UMax", "UMin",
		"BitwiseAnd", "BitwiseOr", "BitwiseXor", "LogicalAnd", "LogicalOr", "LogicalXor":
		return inGroup(verifyReduction)
	case "RotateKHR":
		return inGroup(verifyClusterSize)
	}
	return nil
}

func verifyScope(op ir.Operation) error {
	if scope := op.Attr("execution_scope").EnumCase(); scope != "Workgroup" && scope != "Subgroup" {
		return op.Errorf("execution scope must be 'Workgroup' or 'Subgroup'")
	}
	return nil
}

// inGroup returns a check that starts with the scope.
func inGroup(check verify.Check) verify.Check {
	return func(op ir.Operation) error {
		if err := verifyScope(op); err != nil {
			return err
		}
		return check(op)
	}
}

func verifyLocalID(op ir.Operation) error {
	if count := components(op.TypeOf("localid")); count > 3 {
		return op.Errorf("localid is a vector and can be with only  2 or 3 components, actual number is %d", count)
	}
	return nil
}

// minorVersion returns that of the SPIR-V 1.x that the module around op is for.
func minorVersion(op ir.Operation) int64 {
	for op = enclosingModule(op); !op.IsNil(); op = op.Parent() {
		if op = op.NearestSymbolTable(); op.IsNil() {
			break
		}
		if target := op.Attr(targetEnv); target.Is(targetEnv) {
			return target.Param("triple").AttrParam("version").Int()
		}
	}
	return 0
}

func verifyInvocationID(op ir.Operation) error {
	if !isDefinedBy(op.Value("id"), constantOp, referenceOp) && minorVersion(op) < 5 {
		return op.Errorf("id must be the result of a constant op")
	}
	return nil
}

func verifyShuffleID(op ir.Operation) error {
	if op.Operand(1).Type().Signedness() == ir.Signed {
		return op.Errorf("second operand must be a singless/unsigned integer")
	}
	return nil
}

func verifyReduction(op ir.Operation) error {
	if op.Count("cluster_size") == 0 && op.Attr("group_operation").EnumCase() == "ClusteredReduce" {
		return op.Errorf("cluster size operand must be provided for 'ClusteredReduce' group operation")
	}
	return verifyClusterSize(op)
}

func verifyClusterSize(op ir.Operation) error {
	if op.Count("cluster_size") == 0 {
		return nil
	}
	switch size, isConstant := constantInt(op.Value("cluster_size")); {
	case !isConstant:
		return op.Errorf("cluster size operand must come from a constant op")
	case bits.OnesCount32(uint32(size)) != 1:
		return op.Errorf("cluster size operand must be a power of two")
	}
	return nil
}
