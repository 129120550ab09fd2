// Package pass reads pass pipelines, runs the passes that are built in, and does
// all of handing the others to mlir-opt but starting it.
package pass

import (
	"errors"
	"slices"
	"strings"

	"github.com/mlirkit/mlirkit/core/ir"
)

// Any is the anchor of a pipeline that runs on operations of any name.
const Any = "any"

// A Pipeline is a list of passes, as in "cse,func.func(canonicalize{top-down})".
type Pipeline []Element

// An Element is a pass, or a pipeline for the operations that are directly in the
// one at hand and have the given name.
type Element struct {
	Name    string
	Options string
	Inner   Pipeline // not empty for a nested pipeline
}

func trim(text string) string     { return strings.Trim(text, spaces) }
func trimLeft(text string) string { return strings.TrimLeft(text, spaces) }

const spaces = " \t\n\v\f\r"

// ParseAnchored reads a pipeline along with the name of the operation that it is for.
//
//	anchored ::= name `(` pipeline `)`
func ParseAnchored(text string) (anchor string, p Pipeline, err error) {
	anchor, rest, _ := strings.Cut(trim(text), "(")
	rest, closed := strings.CutSuffix(rest, ")")
	if anchor == "" || !closed {
		return "", nil, errors.New("expected pass pipeline to be wrapped with the anchor operation type, e.g. 'builtin.module(...)'")
	}
	p, err = Parse(rest)
	return trim(anchor), p, err
}

// Parse reads a pipeline. It checks and completes the options of built-in passes, and refuses
// a name that is [Misspelt]. Other names and their options are left to mlir-opt.
//
//	pipeline ::= (element (`,` element)*)?
//	element  ::= name (`{` options `}`)? | name `(` pipeline `)`
func Parse(text string) (Pipeline, error) {
	if trim(text) == "" {
		return nil, nil
	}
	r := reader{text: text, rest: text}
	if at := strings.IndexByte(text, 0); at >= 0 {
		return nil, r.errorAt(text[at:], "unexpected null character")
	}
	p, err := r.list(0)
	switch {
	case err != nil:
		return nil, err
	case r.rest != "":
		return nil, r.errorAt(r.rest, "encountered extra closing ')' creating unbalanced parentheses while parsing pipeline")
	case r.unnamed != nil:
		return nil, r.unnamed
	}
	if fault := p.settle(); fault != "" {
		return nil, errors.New(fault)
	}
	return p, nil
}

type reader struct {
	text, rest string
	unnamed    error // for the first pass without a name; faults of syntax come before it
}

// list reads elements up to a closing parenthesis or the end.
func (r *reader) list(depth int) (p Pipeline, err error) {
	if depth > ir.MaxNesting {
		return nil, r.errorAt(r.rest, ir.ErrNesting.Error())
	}
	for more := true; more; r.rest, more = strings.CutPrefix(r.rest, ",") {
		start, end := trimLeft(r.rest), strings.IndexAny(r.rest, ",(){")
		if end < 0 {
			end = len(r.rest)
		}
		e := Element{Name: trim(r.rest[:end])}
		switch r.rest = r.rest[end:]; {
		case strings.HasPrefix(r.rest, "{"):
			e.Options, err = r.options()
		case strings.HasPrefix(r.rest, "("):
			e.Inner, err = r.nested(depth)
		}
		if err != nil {
			return nil, err
		}
		if e.Name == "" && e.Inner == nil && r.unnamed == nil {
			r.unnamed = r.errorAt(start, "'' does not refer to a registered pass or pass pipeline")
		}
		p, r.rest = append(p, e), trimLeft(r.rest)
	}
	if r.rest != "" && r.rest[0] != ')' {
		return nil, r.errorAt(r.rest, "expected ',' after parsing pipeline")
	}
	return p, nil
}

func (r *reader) nested(depth int) (Pipeline, error) {
	r.rest = r.rest[1:]
	inner, err := r.list(depth + 1)
	if err == nil && r.rest == "" {
		err = r.errorAt(r.rest, "encountered unbalanced parentheses while parsing pipeline")
	}
	r.rest = strings.TrimPrefix(r.rest, ")")
	return inner, err
}

// maxBraces bounds the recursion over options that are pipelines.
const maxBraces = 32

func (r *reader) options() (options string, err error) {
	open := 0
	for i := range len(r.rest) {
		switch r.rest[i] {
		case '{':
			if open++; open > maxBraces {
				return "", r.errorAt(r.rest[i:], "pass options nest too deep")
			}
		case '}':
			if open--; open == 0 {
				options, r.rest = trim(r.rest[1:i]), r.rest[i+1:]
				return options, nil
			}
		}
	}
	return "", r.errorAt(r.rest, "missing closing '}' while processing pass options")
}

// errorAt returns an error that points at where rest starts in the text.
func (r *reader) errorAt(rest, message string) error {
	before := r.text[:len(r.text)-len(rest)]
	start := strings.LastIndexByte(before, '\n') + 1
	line, _, _ := strings.Cut(r.text[start:], "\n")
	column := len(before) - start
	return errors.New(ir.Sprintf("MLIR Textual PassPipeline Parser:%d:%d: error: %s\n%s\n%s^\n",
		strings.Count(before, "\n")+1, column+1, message, line, strings.Repeat(" ", column)))
}

// settle spells out all options of the built-in passes, or describes the first fault.
func (p Pipeline) settle() string {
	for i, e := range p {
		switch b := find(e.Name); {
		case e.Inner != nil:
			if fault := e.Inner.settle(); fault != "" {
				return fault + "failed to add `" + e.Name + "` with options `` to inner pipeline\n"
			}
		case b != nil:
			o, fault := readOptions(b.options, e.Options)
			if fault != "" {
				return fault + "\n\nfailed to add `" + e.Name + "` with options `" + e.Options + "`\n"
			}
			p[i].Options = o.String()
		case Misspelt(e.Name) != "":
			return "'" + e.Name + noSuchPass + "; did you mean '" + Misspelt(e.Name) + "'?\n"
		}
	}
	return ""
}

// String returns p as text, without spaces between its elements.
func (p Pipeline) String() string { return string(p.appendTo(nil)) }

func (p Pipeline) appendTo(text []byte) []byte {
	for i, e := range p {
		if i > 0 {
			text = append(text, ',')
		}
		if text = append(text, e.Name...); e.Inner != nil {
			text = append(e.Inner.appendTo(append(text, '(')), ')')
		} else if e.Options != "" {
			text = append(text, "{"+e.Options+"}"...)
		}
	}
	return text
}

// Foreign returns the name of the first pass in p that is not built in, or "".
func (p Pipeline) Foreign() string {
	for _, e := range p {
		if e.Inner == nil && find(e.Name) == nil {
			return e.Name
		}
		if name := e.within().Foreign(); name != "" {
			return name
		}
	}
	return ""
}

// within returns the passes that e runs: those nested in it, or those that its options name.
func (e Element) within() Pipeline {
	if e.Inner != nil || e.Name != "inline" {
		return e.Inner
	}
	o, _ := readOptions(inlineOptions, e.Options)
	return append(o.pipeline("default-pipeline"), o.pipeline("op-pipelines")...)
}

// names reports whether one of p's own passes has a name.
func (p Pipeline) names(name string) bool {
	return slices.ContainsFunc(p, func(e Element) bool { return e.Inner == nil && e.Name == name })
}

// IsAtomic reports whether p, which is a stage, changes nothing in c when it fails.
func (p Pipeline) IsAtomic(c *ir.Context) bool {
	if where := p.place(); where&inTool != 0 {
		return where == inTool
	}
	return len(p) == 1 && p[0].Inner == nil && find(p[0].Name).kind == atomic || !p.mayFail(c)
}

func (p Pipeline) mayFail(c *ir.Context) bool {
	return slices.ContainsFunc(p, func(e Element) bool {
		if e.Inner == nil {
			return find(e.Name).kind != infallible
		}
		return e.Name != Any && !c.OpDef(e.Name).Is(ir.IsolatedFromAbove) || e.Inner.mayFail(c)
	})
}
