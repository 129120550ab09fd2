package pygen

import (
	"fmt"
	"slices"
	"strings"

	"github.com/mlirkit/mlirkit/core/build"
)

// xegpu's operations also take the arguments of its short C++ builders: a list X of
// integers and values in place of the operands X and the attribute const_X, and such a
// list for a vector of offsets. dialects/_short.py converts them.

func hasShortForms(d target) bool { return d.Name() == "xegpu" }

// shortImport returns the line that a module of operations needs for them, or "".
func shortImport(d target) string {
	if !hasShortForms(d) {
		return ""
	}
	return "\nfrom " + d.top() + "dialects import _short"
}

// constantsOf returns the attribute that holds the integers of a list of operands.
func (w opWriter) constantsOf(p build.Param) (build.Param, bool) {
	i := slices.IndexFunc(w.params, func(q build.Param) bool { return q.Name == "const_"+p.Name })
	if i < 0 || !hasShortForms(w.dialect) {
		return build.Param{}, false
	}
	return w.params[i], true
}

// takesIntegers reports whether an operand may be a list of integers and values.
func (w opWriter) takesIntegers(p build.Param) bool {
	_, isMixed := w.constantsOf(p)
	return isMixed || hasShortForms(w.dialect) && p.Name == "offsets"
}

// isShort reports whether the short forms may leave out a positional parameter.
func (w opWriter) isShort(p build.Param) bool {
	_, isMixed := w.constantsOf(p)
	return isMixed || hasShortForms(w.dialect) && strings.HasPrefix(p.Name, "const_")
}

// shortForms writes the statements that turn short arguments into full ones. The
// parameters in question have the same names in classes and in functions.
func (w opWriter) shortForms(indent string) {
	isDescriptor := w.op.Name == "xegpu.create_nd_tdesc"
	for _, p := range w.params {
		var text string
		switch constants, isMixed := w.constantsOf(p); {
		case !w.takesIntegers(p), isDescriptor && p.Name == "strides":
			continue
		case isDescriptor && p.Name == "shape":
			const parts = "shape, strides, const_shape, const_strides"
			text = parts + " = _short.layout(source, " + parts + ")"
		case isMixed:
			if isDescriptor {
				w.line("%soffsets, shape, strides = _short.without_offsets(offsets, shape, strides)", indent)
			}
			required := map[bool]string{false: ", True"}[constants.Omit]
			text = fmt.Sprintf("%s, %s = _short.mixed(%q, %[1]q, %[1]s, %[2]s%[4]s)", p.Name, constants.Name, w.op.Name, required)
		default:
			text = "offsets = _short.lanes(offsets, loc, ip)"
		}
		w.line("%s%s", indent, text)
	}
}
