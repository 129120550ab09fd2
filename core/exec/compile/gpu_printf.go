package compile

import (
	"strconv"
	"strings"

	"github.com/mlirkit/mlirkit/core/exec/code"
)

// A conversion is one of C's printf.
type conversion struct {
	flags            int64 // a bit for each of flagCharacters, as printf.def has them
	width, precision int64 // the latter is -1 if there is none
	length           string
	verb             byte
}

const (
	flagCharacters = "-+ #0"
	mostPrinted    = 1000 // for a width or a precision
)

// cutConversion reads one from after its percent sign. Its verb is 0 if it is not whole, or too wide.
func cutConversion(format string) (v conversion, rest string) {
	span := func(characters string) (text string) {
		rest = strings.TrimLeft(format, characters)
		text, format = format[:len(format)-len(rest)], rest
		return text
	}
	for _, flag := range span(flagCharacters) {
		v.flags |= 1 << strings.IndexRune(flagCharacters, flag)
	}
	v.width, _ = strconv.ParseInt(span("0123456789"), 10, 64)
	if v.precision = -1; strings.HasPrefix(format, ".") {
		format = format[1:]
		v.precision, _ = strconv.ParseInt(span("0123456789"), 10, 64)
	}
	if v.length = span("hljzt"); format == "" || max(v.width, v.precision) > mostPrinted {
		return v, ""
	}
	v.verb = format[0]
	return v, format[1:]
}

// printf prints numbers as C's does. An integer is cut to its own width, unless the format has h or hh.
func (c *compiler) printf(format string, arguments []*value) {
	format, _, _ = strings.Cut(format, "\x00")
	for {
		text, rest, found := strings.Cut(format, "%")
		if c.put(text); !found {
			return
		}
		var v conversion
		if v, format = cutConversion(rest); v.verb == '%' {
			c.put("%")
			continue
		}
		isFloat := strings.IndexByte("fFeEgG", v.verb) >= 0
		switch {
		case !isFloat && strings.IndexByte("diuxXocp", v.verb) < 0:
			c.refuse("has a conversion other than %s, or one that is wider than %d", "d, i, u, x, X, o, c, p, f, F, e, E, g and G", mostPrinted)
		case len(arguments) == 0:
			c.refuse("has more conversions than arguments")
		case !arguments[0].t.IsScalar() || arguments[0].t.IsFloat() != isFloat:
			c.refuse("has the conversion %s for an argument of type %s", "%"+string(v.verb), arguments[0].t.Brief())
		}
		c.convert(v, arguments[0])
		arguments = arguments[1:]
	}
}

func (c *compiler) convert(v conversion, x *value) {
	how := []reg{code.Int(int64(v.verb)), code.Int(v.flags), code.Int(v.width), code.Int(v.precision)}
	if x.t.IsFloat() {
		c.Run("formatFloat", append(how, c.Convert(c.widen(x.t, x.parts[0]), code.F64))...)
		return
	}
	if strings.HasPrefix(v.length, "h") {
		x = c.fromBits(c.ctx.Int(32>>min(len(v.length), 2)), c.signed(x))
	}
	n := c.unsigned(x)
	if (v.verb == 'd' || v.verb == 'i') && x.t.Width() > 1 {
		n = c.signed(x)
	}
	c.Run("formatInteger", append(how, n)...)
}
