package server

import (
	"slices"
	"strings"

	"github.com/mlirkit/mlirkit/core/build"
	"github.com/mlirkit/mlirkit/core/constraint"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/loader"
	"github.com/mlirkit/mlirkit/core/protocol"
	"github.com/mlirkit/mlirkit/core/schema"
)

func (s *Server) schemas(command protocol.Command) error {
	switch command {
	case protocol.CmdLoadSchema:
		d, gaps, err := s.load(s.in.String())
		if err != nil {
			return protocol.Malformed(err.Error())
		}
		s.out.String(d.Name())
		writeList(s, gaps, s.out.String)
	case protocol.CmdDescribeDialect:
		d := s.ctx.Dialect(s.in.Borrow())
		if d == nil {
			return protocol.Malformed("the context has no such dialect")
		}
		writeList(s, d.AllEnumNames(), func(name string) { s.describeEnum(d.Enum(name)) })
		writeList(s, d.TypeNames(), func(name string) { s.describeDef(d.Type(name)) })
		writeList(s, d.AttrNames(), func(name string) { s.describeDef(d.Attr(name)) })
		writeList(s, d.OpNames(), func(name string) { s.describeOp(d.Op(name)) })
	default:
		return s.apply(command)
	}
	return nil
}

// A checkedSchema is a schema that suits any context of a release whose last
// user's dialect is after, and so has the same ones before that.
type checkedSchema struct {
	release int
	after   *ir.Dialect
	source  string
	dialect *ir.Dialect
	gaps    []string
}

const mostChecked = 32

// load gives the context a user's dialect, and returns it with its gaps.
func (s *Server) load(source string) (d *ir.Dialect, gaps []string, err error) {
	var last *ir.Dialect
	if added := s.ctx.AddedDialects(); len(added) > 0 {
		last = added[len(added)-1]
	}
	if i := slices.IndexFunc(s.checked, func(k checkedSchema) bool {
		return k.release == s.ctx.Release && k.after == last && k.source == source
	}); i >= 0 {
		d, gaps = s.checked[i].dialect, s.checked[i].gaps
		err = s.ctx.AddDialect(d)
	} else if d, gaps, err = loader.Load(s.ctx, source); err == nil {
		if len(s.checked) == mostChecked {
			s.checked = nil
		}
		s.checked = append(s.checked, checkedSchema{s.ctx.Release, last, source, d, gaps})
	}
	return d, gaps, err
}

func writeList[T any](s *Server, items []T, write func(T)) {
	s.out.Int(len(items))
	for _, item := range items {
		write(item)
	}
}

func (s *Server) writeTexts(texts ...string) {
	for _, text := range texts {
		s.out.String(text)
	}
}

// enum = name, summary, separator of flags, width, [symbol, text, long]
func (s *Server) describeEnum(e *schema.Enum) {
	s.writeTexts(e.Name, e.Summary, e.Separator)
	s.out.Int(e.Width)
	writeList(s, e.Cases, func(c schema.Case) {
		s.writeTexts(c.Symbol, c.Text)
		s.out.Long(int64(c.Value))
	})
}

// def = name, class, doc,
// [name, enum, storage, schema.ParamKind, bits, is a list, is optional, is unsigned]
func (s *Server) describeDef(d *schema.Def) {
	s.writeTexts(d.Name, build.Identifier(d.Class), d.Doc)
	writeList(s, d.Params, func(p schema.Param) {
		s.writeTexts(p.Name, enumName(p.Enum), p.Storage)
		s.out.Word(uint32(p.Kind), uint32(p.Bits))
		s.out.Bool(p.List)
		s.out.Bool(p.Optional)
		s.out.Bool(p.Unsigned)
	})
}

func enumName(e *schema.Enum) string {
	if e == nil {
		return ""
	}
	return e.Name
}

// op = name, class, builder function, doc, format, [parameter], [operand], [result], [attr], [region],
// and whether it: infers, reads attributes to infer, has operand segments, has result segments
//
//	parameter = name, name in the class, build.Role, index, is a list, is a keyword, may be left out
//	operand, result = accessor, summary, schema.Arity
//	region = accessor, is variadic
func (s *Server) describeOp(op *schema.Op) {
	_, mnemonic, _ := strings.Cut(op.Name, ".")
	s.writeTexts(op.Name, build.Identifier(op.Class), build.Identifier(mnemonic), op.Doc, op.Format)
	writeList(s, build.Params(op), func(p build.Param) {
		s.writeTexts(p.Name, p.Field)
		s.out.Word(uint32(p.Role), uint32(p.Index))
		s.out.Bool(p.List)
		s.out.Bool(p.Keyword)
		s.out.Bool(p.Omit)
	})
	for _, groups := range [...][]schema.Value{op.Operands, op.Results} {
		writeList(s, groups, func(v schema.Value) {
			s.writeTexts(build.Identifier(v.Name), v.Constraint.Summary)
			s.out.Word(uint32(v.Arity))
		})
	}
	writeList(s, op.Attrs, s.describeAttr)
	writeList(s, op.Regions, func(r schema.Region) {
		s.out.String(build.Identifier(r.Name))
		s.out.Bool(r.Variadic)
	})
	s.out.Bool(op.Infers)
	s.out.Bool(op.Infers && constraint.InferenceReadsAttrs(op))
	s.out.Bool(op.Has("AttrSizedOperandSegments"))
	s.out.Bool(op.Has("AttrSizedResultSegments"))
}

// attr = name, accessor, default, then of its constraint: name, summary, builder key, storage,
// type, enum, the classes that it tests for; then whether it is optional
func (s *Server) describeAttr(a schema.Attr) {
	k := a.Constraint
	s.writeTexts(a.Name, build.Identifier(a.Name), a.Default, k.Name, k.Summary, k.Builder, k.Storage, k.Type, enumName(k.Enum))
	writeList(s, appendClasses(nil, k.Pred), s.out.String)
	s.out.Bool(a.Optional)
}

func appendClasses(classes []string, e *schema.Expr) []string {
	if e == nil {
		return classes
	}
	if e.Op == schema.ExprIs && !slices.Contains(classes, e.Text) {
		classes = append(classes, e.Text)
	}
	for _, arg := range e.Args {
		classes = appendClasses(classes, arg)
	}
	return classes
}
