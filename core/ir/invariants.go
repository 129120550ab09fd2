package ir

// CheckBuiltin reports what makes a builtin type or attribute invalid, as a
// diagnostic without a location. It does not look into n's parts.
func CheckBuiltin(n Node) error {
	if message := builtinFault(n); message != "" {
		return &Diagnostic{Message: message}
	}
	return nil
}

// An EncodingFault says why a tensor type cannot have its encoding, or returns "". It goes in the
// hooks of a dialect that has an attribute with the trait VerifiableTensorEncoding.
type EncodingFault func(tensor Type) string

func builtinFault(n Node) string {
	t := Type{n}
	switch n.Kind() {
	case IntegerType:
		if t.Width() < 0 || t.Width() > MaxIntegerWidth {
			return Sprintf("integer bitwidth is limited to %d bits", MaxIntegerWidth)
		}
	case ComplexType:
		if !t.Elem().IsIntOrFloat() {
			return "invalid element type for complex"
		}
	case VectorType:
		return vectorFault(t)
	case RankedTensorType, UnrankedTensorType:
		if HasNegativeSize(t.Shape()) {
			return "invalid tensor dimension size"
		}
		if !IsTensorElement(t.Elem()) {
			return Sprintf("invalid tensor element type: %v", t.Elem())
		}
		if def := t.Encoding().Def(); def != nil && def.Has("VerifiableTensorEncoding") {
			if fault := HooksOf[EncodingFault](t.Context().DialectOf(def.Name)); fault != nil {
				return fault(t)
			}
		}
	case MemRefType, UnrankedMemRefType:
		return memRefFault(t)
	case OpaqueType, OpaqueAttr:
		if !isNamespace(n.OpaqueDialect()) {
			return Sprintf("invalid dialect namespace '%v'", n.ref(0))
		}
	case SparseAttr:
		return sparseFault(Attribute{n})
	}
	return ""
}

func isNamespace(name string) bool {
	for i, r := range name {
		letter := r == '_' || 'a' <= r|0x20 && r|0x20 <= 'z'
		if !letter && (i == 0 || r != '$' && (r < '0' || r > '9')) {
			return false
		}
	}
	return name != ""
}

// HasNegativeSize reports whether a shape has a size that is negative and not [Dynamic].
func HasNegativeSize(shape []int64) bool {
	for _, size := range shape {
		if size < 0 && size != Dynamic {
			return true
		}
	}
	return false
}

func implements(n Node, trait string) bool { return n.Def() != nil && n.Def().Has(trait) }

// IsVectorElement reports whether vectors may hold elements of type t.
func IsVectorElement(t Type) bool {
	return t.IsScalar() || implements(t.Node, "VectorElementTypeInterface")
}

// IsTensorElement reports whether tensors may hold elements of type t.
func IsTensorElement(t Type) bool {
	k := t.Kind()
	return t.IsScalar() || k == ComplexType || k == VectorType || k == OpaqueType || k == DialectType
}

// IsMemRefElement reports whether memrefs may hold elements of type t.
func IsMemRefElement(t Type) bool {
	return t.IsScalar() || t.Kind() == ComplexType || t.IsVector() || t.IsMemRef() ||
		implements(t.Node, "MemRefElementTypeInterface")
}

// IsLayout reports whether a can be the layout of a memref.
func IsLayout(a Attribute) bool {
	return a.Kind() == AffineMapAttr || a.Kind() == StridedLayoutAttr ||
		implements(a.Node, "MemRefLayoutAttrInterface")
}

func vectorFault(t Type) string {
	if !IsVectorElement(t.Elem()) {
		return "failed to verify 'elementType': VectorElementTypeInterface instance"
	}
	for _, size := range t.Shape() {
		if size <= 0 {
			return Sprintf("vector types must have positive constant sizes but got %v", t.Shape())
		}
	}
	return ""
}

func memRefFault(t Type) string {
	layout := t.Layout()
	switch m := layout.AffineMap(); {
	case !IsMemRefElement(t.Elem()):
		return "invalid memref element type"
	case HasNegativeSize(t.Shape()):
		return "invalid memref size"
	case !layout.IsNil() && !IsLayout(layout):
		return Sprintf("expected a memref layout, but got %v", layout)
	case !m.IsNil() && m.NumDims() != t.Rank():
		return Sprintf("memref layout mismatch between rank and affine map: %d != %d", t.Rank(), m.NumDims())
	case layout.Kind() == StridedLayoutAttr && len(layout.Strides()) != t.Rank():
		return "expected the number of strides to match the rank"
	}
	switch t.MemorySpace().Kind() {
	case Nil, IntegerAttr, StringAttr, DictionaryAttr, DialectAttr:
		return ""
	}
	return "unsupported memory space Attribute"
}

func sparseFault(a Attribute) string {
	t, indices := a.Type(), a.SparseIndices()
	at, values := indices.Type(), a.SparseValues().Type()
	if values.Rank() != 1 {
		return "expected 1-d tensor for sparse element values"
	}
	fits := at.Rank() == 2 && at.Shape()[1] == int64(t.Rank()) || at.Rank() == 1 && t.Rank() == 1
	if !fits || at.Shape()[0] != values.Shape()[0] {
		return Sprintf("expected shape ([%v]); inferred shape of indices literal ([%v]); "+
			"inferred shape of values literal ([%v])", t.Shape(), at.Shape(), values.Shape())
	}
	count := at.Shape()[0]
	if indices.IsSplat() {
		count = min(count, 1)
	}
	index := make([]uint64, t.Rank())
	for i := range count {
		inside := true
		for dim, size := range t.Shape() {
			index[dim] = uint64(indices.IntAt(i*int64(t.Rank()) + int64(dim)))
			inside = inside && size > 0 && index[dim] < uint64(size)
		}
		if !inside {
			return Sprintf("sparse index #%d is not contained within the value shape, with index=[%v], and type=%v",
				i, index, t)
		}
	}
	return ""
}
