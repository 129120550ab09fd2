package format

import (
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/core/schema"
)

func opWith(text string) *schema.Op {
	return &schema.Op{
		Operands: []schema.Value{{Name: "in"}},
		Results:  []schema.Value{{Name: "out"}},
		Attrs:    []schema.Attr{{Name: "size", Optional: true}},
		Format:   text,
	}
}

func TestMalformedOpFormats(t *testing.T) {
	const types = " type($in) type($out)"
	for text, want := range map[string]string{
		"$in" + types:                    "lacks 'attr-dict'",
		"attr-dict" + types:              "leaves out an operand",
		"$in attr-dict type($out)":       "operand 'in' is neither spelled nor derived",
		"$in attr-dict type($in)":        "result 'out' is neither spelled nor derived",
		"$in operands attr-dict" + types: "twice",
		"$other":                         "no part named 'other'",
		"$out":                           "only be named in a type directive",
		"type($size)":                    "only operands and results",
		"`open":                          "not closed",
		"`a b`":                          "neither a keyword nor punctuation",
		"$size^":                         "anchor belongs",
		"($size)?":                       "needs an anchor",
		"($size^ $in^)?":                 "one anchor",
		"($size^)":                       "expected '?' at the end",
		"(type($in)^)?":                  "starts with a literal, an attribute",
		"ref($size)":                     "belongs in a custom directive",
		"custom<X>(ref($size))":          "before it is parsed",
		"custom<X>(`a`)":                 "must be variables",
		"functional-type($in)":           "two arguments",
		"oilist($size)":                  "starts with a literal",
		"params":                         "unknown directive 'params'",
		")":                              "expected an element",
		strings.Repeat("(", 100_000) + "$size^ )?": "too deeply",
	} {
		if _, err := CompileOp(opWith(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40s: got error %v, want %q", text, err, want)
		}
	}
}

func TestMalformedDefFormats(t *testing.T) {
	for text, want := range map[string]string{
		"$a":              "leaves out the parameter 'b'",
		"params $a":       "twice",
		"$c":              "no parameter named 'c'",
		"struct($a, `x`)": "holds parameters",
		"attr-dict":       "unknown directive",
	} {
		def := &schema.Def{Params: []schema.Param{{Name: "a"}, {Name: "b"}}, Format: text}
		if _, err := CompileDef(def); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got error %v, want %q", text, err, want)
		}
	}
}
