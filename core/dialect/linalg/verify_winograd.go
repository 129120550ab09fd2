package linalg

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

// The Winograd transforms work on these shapes, where a tile is alpha high and
// alpha wide, or 1 along an axis that is not transformed:
//
//	filter  F x KH x KW x C                       -> alphaH x alphaW x C x F
//	input   N x H x W x C                         -> alphaH x alphaW x tilesH x tilesW x N x C
//	output  alphaH x alphaW x tilesH x tilesW x N x F -> N x H x W x F

// winogradSizes returns the sizes of op's algorithm F(m, r), which computes m
// outputs with a filter of size r from a tile of alpha inputs.
func winogradSizes(op ir.Operation) (m, r, alpha int64) {
	sizes := [3][2]int64{{2, 3}, {4, 3}, {2, 5}}[op.Attr("fmr").Int()]
	return sizes[0], sizes[1], sizes[0] + sizes[1] - 1
}

func axisName(axis int) string { return [2]string{"height", "width"}[axis] }

func verifyWinogradShape(op ir.Operation, want []int64) error {
	if !verify.CompatibleShapes(want, op.Operand(1).Type().Shape()) {
		return op.Errorf("the output shape is not expected")
	}
	return nil
}

func verifyWinogradFilter(op ir.Operation) error {
	_, r, alpha := winogradSizes(op)
	filter := op.Operand(0).Type().Shape()
	want := []int64{1, 1, filter[3], filter[0]}
	for axis, size := range filter[1:3] {
		if size == r {
			want[axis] = alpha
		} else if size != 1 {
			return op.Errorf("expect filter %s either equals to r or 1", axisName(axis))
		}
	}
	if filter[1] == 1 && filter[2] == 1 {
		return op.Errorf("expect either filter height or width equals to r")
	}
	return verifyWinogradShape(op, want)
}

func verifyWinogradInput(op ir.Operation) error {
	m, r, alpha := winogradSizes(op)
	input, output := op.Operand(0).Type().Shape(), op.Operand(1).Type().Shape()
	want := []int64{alpha, alpha, ir.Dynamic, ir.Dynamic, input[0], input[3]}
	for axis, size := range input[1:3] {
		switch {
		case size == ir.Dynamic:
		case output[axis] == 1:
			want[axis], want[2+axis] = 1, size
		default:
			want[2+axis] = (size - (r - 1)) / m
		}
	}
	return verifyWinogradShape(op, want)
}

func verifyWinogradOutput(op ir.Operation) error {
	m, _, alpha := winogradSizes(op)
	value := op.Operand(0).Type().Shape()
	want := []int64{value[4], ir.Dynamic, ir.Dynamic, value[5]}
	for axis, size := range value[:2] {
		switch tiles := value[2+axis]; {
		case size == ir.Dynamic || tiles == ir.Dynamic:
		case size == 1:
			want[1+axis] = tiles
		case size == alpha:
			want[1+axis] = m * tiles
		default:
			return op.Errorf("expect input %s equals to input tile size", axisName(axis))
		}
	}
	return verifyWinogradShape(op, want)
}
