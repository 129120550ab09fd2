package spirv

import (
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

// hasLevels reports whether an image is of a kind that has levels of detail.
func hasLevels(image ir.Node) bool {
	return iface.Names("Dim1D Dim2D Dim3D Cube", caseOf(image, "dim"))
}

func isMultisampled(image ir.Node) bool { return caseOf(image, "samplingInfo") == "MultiSampled" }

// layers returns how many components of a coordinate choose a layer of an image.
func layers(image ir.Node) int64 {
	if caseOf(image, "arrayedInfo") == "Arrayed" {
		return 1
	}
	return 0
}

func verifyQuerySize(op ir.Operation) error {
	image := op.Operand(0).Type().Node
	want := layers(image)
	switch caseOf(image, "dim") {
	case "Dim1D", "Buffer":
		want++
	case "Dim2D", "Cube", "Rect":
		want += 2
	case "Dim3D":
		want += 3
	default:
		return op.PlainErrorf("the Dim operand of the image type must be 1D, 2D, 3D, Buffer, Cube, or Rect")
	}
	if hasLevels(image) && !isMultisampled(image) && caseOf(image, "samplerUseInfo") == "NeedSampler" {
		return op.PlainErrorf("if Dim is 1D, 2D, 3D, or Cube, it must also have either an MS of 1 or a Sampled of 0 or 2")
	}
	if got := components(op.Result(0).Type()); got != want {
		return op.PlainErrorf("expected the result to have %d component(s), but found %d component(s)", want, got)
	}
	return nil
}

// verifyImageOperands checks the operands that the flags Bias, Lod and Grad call for. No operation
// can have two of those, and every one that can have any is held to a single-sampled image by its schema.
func verifyImageOperands(op ir.Operation) error {
	flags, args := op.Attr("image_operands"), verify.Group(op, "operand_arguments")
	if flags.IsNil() && args.Len() > 0 {
		return op.PlainErrorf("the Image Operands should encode what operands follow, as per Image Operands")
	}
	if flagsSet(flags, "Lod|Grad") == 2 {
		return op.PlainErrorf("it is invalid to set both the Lod and Grad bits")
	}
	image, isExplicit := op.Operand(0).Type().Param("imageType"), op.Has("ExplicitLodOpInterface")
	if hasFlag(flags, "Bias") {
		if !op.Has("ImplicitLodOpInterface") {
			return op.PlainErrorf("Bias is only valid with implicit-lod instructions")
		}
		if err := checkLevel(op, image, "Bias", "Bias", args.Type(0)); err != nil {
			return err
		}
		args = args.From(1)
	}
	switch {
	case hasFlag(flags, "Lod"):
		if !isExplicit {
			return op.PlainErrorf("Lod is only valid with explicit-lod and fetch instructions")
		}
		if err := checkLevel(op, image, "Lod", "for sampling operations, Lod", args.Type(0)); err != nil {
			return err
		}
		args = args.From(1)
	case hasFlag(flags, "Grad"):
		if !isExplicit {
			return op.PlainErrorf("Grad is only valid with explicit-lod instructions")
		}
		if err := checkGradient(op, image, args.Type(0), args.Type(1)); err != nil {
			return err
		}
		args = args.From(2)
	}
	if args.Len() > 0 {
		return op.PlainErrorf("too many image operand arguments have been provided")
	}
	return nil
}

// checkLevel checks the type, which may be nil, of the operand that chooses a level of detail.
func checkLevel(op ir.Operation, image ir.Node, flag, subject string, t ir.Type) error {
	switch {
	case t.IsNil():
		return op.PlainErrorf("%s operand requires 1 argument", flag)
	case !t.IsFloat():
		return op.PlainErrorf("%s must be a floating-point type scalar", subject)
	case !hasLevels(image):
		return op.PlainErrorf("%s must only be used with an image type that has a dim operand of 1D, 2D, 3D, or Cube", flag)
	}
	return nil
}

func checkGradient(op ir.Operation, image ir.Node, dx, dy ir.Type) error {
	want := int64(1)
	if coordinate := op.TypeOf("coordinate"); coordinate.IsVector() {
		want = coordinate.NumElements() - layers(image)
	}
	switch {
	case dy.IsNil():
		return op.PlainErrorf("Grad operand requires 2 arguments (scalars or vectors)")
	case !(dx.IsVector() && dy.IsVector()) && !(dx.IsFloat() && dy.IsFloat()):
		return op.PlainErrorf("Grad arguments must be a scalar or vector of floating-point type")
	case components(dx) != want || components(dy) != want:
		return op.PlainErrorf("number of components of each Grad argument must equal the number of components in coordinate, " +
			"minus the array layer component, if present")
	case !componentOf(dx).IsFloat() || !componentOf(dy).IsFloat():
		return op.PlainErrorf("Grad arguments must be a vector of floating-point type")
	}
	return nil
}
