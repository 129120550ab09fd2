package linalg

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

// A packing is how linalg.pack or linalg.unpack cuts a tensor into tiles.
type packing struct {
	unpacked, packed ir.Type
	tiled            []int64 // the dimensions that are cut
	order            []int64 // of the outer dimensions; empty to keep theirs
	static           []int64 // the size of a tile in each of tiled, or ir.Dynamic
	known            []int64 // static, with the values of constant operands
}

// verifyPacking checks what packing and unpacking share.
func verifyPacking(op ir.Operation, unpacked, packed string) (*packing, error) {
	p := &packing{
		unpacked: op.TypeOf(unpacked),
		packed:   op.TypeOf(packed),
		tiled:    op.Attr("inner_dims_pos").Ints(),
		order:    op.Attr("outer_dims_perm").Ints(),
		static:   op.Attr("static_inner_tiles").Ints(),
	}
	operands := verify.Group(op, "inner_tiles")
	if want := verify.CountDynamic(p.static); operands.Len() < want {
		return nil, op.Errorf("expected %d dynamic inner tile values", want)
	}
	p.known = slices.Clone(p.static)
	for i, size := range p.static {
		if size != ir.Dynamic {
			continue
		}
		if value, ok := iface.ConstantInt(operands.At(0)); ok {
			p.known[i] = value
		}
		operands = operands.From(1)
	}
	if fault := p.fault(); fault != "" {
		return nil, op.PlainErrorf("%s", fault)
	}
	return p, nil
}

func (p *packing) fault() string {
	rank, tiles := p.unpacked.Rank(), len(p.static)
	switch {
	case slices.Contains(p.known, 0):
		return "invalid zero tile factor"
	case !areDistinctDimensions(p.tiled, rank):
		return "invalid inner_dims_pos vector"
	case !areDistinctDimensions(p.order, rank):
		return "invalid outer_dims_perm vector"
	case len(p.order) != 0 && len(p.order) != rank:
		return "outer_dims_perm must be a permutation or empty"
	case tiles > rank:
		return "tiling factors must be less than or equal to the input rank for pack or output rank for unpack"
	case tiles != len(p.tiled):
		return "tiling factors must equal the number of dimensions to tile"
	case p.packed.Rank() != rank+tiles:
		return ir.Sprintf("packed rank != (unpacked rank + num tiling factors), got %d != %d", p.packed.Rank(), rank+tiles)
	case !slices.Equal(p.packed.Shape()[rank:], p.static):
		return "mismatch in inner tile sizes specified and shaped of tiled dimension in the packed type"
	}
	if shape := p.packedShape(); !verify.CompatibleShapes(shape, p.packed.Shape()) {
		want := p.packed.Context().Tensor(shape, p.unpacked.Elem(), ir.Attribute{})
		return ir.Sprintf("expected %v for the packed domain value, got %v", want, p.packed)
	}
	return ""
}

func areDistinctDimensions(dimensions []int64, rank int) bool {
	return firstOutOfRange(dimensions, rank) < 0 && len(keptDimensions(rank, dimensions))+len(dimensions) == rank
}

// packedShape returns how many tiles each dimension has, and then a tile's shape.
func (p *packing) packedShape() []int64 {
	shape := slices.Clone(p.unpacked.Shape())
	for i, d := range p.tiled {
		if size, tile := shape[d], p.static[i]; size == ir.Dynamic || tile == ir.Dynamic {
			shape[d] = ir.Dynamic
		} else {
			shape[d], _ = ir.FoldAffine(ir.AffineCeilDiv, size, tile)
		}
	}
	if len(p.order) > 0 {
		shape = gather(shape, p.order)
	}
	return append(shape, p.static...)
}

// hasPartialTiles reports whether a static size is no multiple of its tiles'
// size or, if that is unknown, of their number.
func (p *packing) hasPartialTiles() bool {
	for i, d := range p.tiled {
		size, divisor := p.unpacked.Shape()[d], p.known[i]
		if divisor == ir.Dynamic {
			outer := int(d)
			if len(p.order) > 0 {
				outer = slices.Index(p.order, d)
			}
			divisor = p.packed.Shape()[outer]
		}
		if size > 0 && divisor != ir.Dynamic && (divisor == 0 || size%divisor != 0) {
			return true
		}
	}
	return false
}

func verifyPack(op ir.Operation) error {
	p, err := verifyPacking(op, "source", "dest")
	if err != nil {
		return err
	}
	switch padding := op.TypeOf("padding_value"); {
	case !padding.IsNil() && padding != p.unpacked.Elem():
		return op.Errorf("expected padding_value has %v but got: %v", p.unpacked.Elem(), padding)
	case padding.IsNil() && p.hasPartialTiles():
		return op.Errorf("invalid tile factor or output size provided. " +
			"Only full tiles are supported when padding_value is not set")
	}
	return nil
}

func verifyUnpack(op ir.Operation) error {
	_, err := verifyPacking(op, "dest", "source")
	return err
}
