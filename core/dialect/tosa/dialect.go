// Package tosa is the tosa dialect: the tensor operators of neural networks.
package tosa

import (
	_ "embed"

	"github.com/mlirkit/mlirkit/core/constraint"
	"github.com/mlirkit/mlirkit/core/query"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/verify"
)

// Schema is the text of the schema.
//
//go:embed tosa.schema
var Schema string

// Hooks returns the code for what the schema cannot state.
func Hooks() []any {
	return []any{
		text.Hooks{Op: opSyntax, Directive: directive, Param: paramSyntax},
		constraint.Hooks{Infer: inference, Compatible: compatibility},
		verify.Hooks{
			Op: opCheck, WithMemo: memoCheck, Trait: traitCheck, Node: nodeCheck,
			Markers: "TosaOp TosaElementwiseOperator TosaShapeOperator QueryProfileInterface QueryExtensionInterface",
		},
		query.Hooks{Query: findQuery},
	}
}

func opCheck(op string) verify.Check {
	switch op {
	case "tosa.argmax":
		return verifyArgMax
	case "tosa.avg_pool2d":
		return verifyAveragePool
	case "tosa.cast_from_block_scaled", "tosa.cast_to_block_scaled":
		return verifyScaledCast
	case "tosa.clamp":
		return verifyClamp
	case "tosa.concat":
		return verifyConcat
	case "tosa.concat_shape":
		return verifyConcatShape
	case "tosa.cond_if":
		return verifyIf
	case "tosa.const":
		return verifyConst
	case "tosa.const_shape":
		return verifyConstShape
	case "tosa.conv2d", "tosa.conv3d", "tosa.depthwise_conv2d":
		return verifyConvolution
	case "tosa.dim":
		return verifyDim
	case "tosa.fft2d":
		return verifyFFT
	case "tosa.gather":
		return verifyGather
	case "tosa.matmul":
		return verifyMatMul
	case "tosa.matmul_t_block_scaled":
		return verifyScaledMatMul
	case "tosa.max_pool2d":
		return verifyMaxPool
	case "tosa.mul":
		return verifyMul
	case "tosa.negate":
		return verifyNegate
	case "tosa.pad":
		return verifyPad
	case "tosa.reduce_all", "tosa.reduce_any", "tosa.reduce_max", "tosa.reduce_min", "tosa.reduce_product", "tosa.reduce_sum":
		return verifyReduce
	case "tosa.rescale":
		return verifyRescale
	case "tosa.reshape":
		return verifyReshape
	case "tosa.resize":
		return verifyResize
	case "tosa.reverse":
		return verifyReverse
	case "tosa.rfft2d":
		return verifyRealFFT
	case "tosa.scatter":
		return verifyScatter
	case "tosa.select":
		return verifySelect
	case "tosa.slice":
		return verifySlice
	case "tosa.slice_shape":
		return verifySliceShape
	case "tosa.table":
		return verifyTable
	case "tosa.tile":
		return verifyTile
	case "tosa.transpose":
		return verifyTranspose
	case "tosa.transpose_conv2d":
		return verifyTransposedConvolution
	case "tosa.while_loop":
		return verifyWhile
	}
	return nil
}
