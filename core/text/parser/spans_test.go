package parser_test

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/mlirkit/mlirkit/core"
	"github.com/mlirkit/mlirkit/core/text/parser"
)

// Each line is followed by the kind of each byte, as a letter of spanLetters.
var spanCases = [][2]string{
	{
		`  %0, %r:2 = arith.foo %a#1, @f, ^bb1 {x = #m, y = "%s"} : i32 // c`,
		`  dd  dd n   ooooooooo vvvv  yy  bbbb      aa      ssss    ttt cccc`,
	},
	{
		`return %0 : tensor<0x4x?x[2]xf32>, !a.b<16x16xbf16>, tensor, 0xFF, 1.5e+00, true`,
		`oooooo vv   tttttt n n    n  ttt   tttt nn nn tttt           nnnn  nnnnnnn  nnnn`,
	},
	{`!a.b<0x4xi8>`, `tttt n n tt `},
	{`#a<%x, <i -> ^b>> %y`, `aa                vv`},
	{`"t.op"("a")`, `oooooo sss `},
	{`^bb1(%0: i8):`, `bbbb dd  tt  `},
	{`^bb1(%0 : i8),`, `bbbb vv   tt  `},
	{`%0, %1 to a.b`, `vv  vv       `},
	{`% .. @ é "\q" "cut \`, `          ssss ssssss`},
	{`@"cut`, `yyyyy`},
}

const spanLetters = " codvbytans"

func TestSpans(t *testing.T) {
	c := core.NewContext()
	for _, test := range spanCases {
		got := ""
		for kind, end := range parser.Spans(c, test[0]) {
			got += strings.Repeat(spanLetters[kind:kind+1], end-len(got))
		}
		if got != test[1] {
			t.Errorf("\n%s\n%s, want\n%s", test[0], got, test[1])
		}
	}
}

// FuzzSpans checks that the spans cover any text, and split no character.
func FuzzSpans(f *testing.F) {
	for _, test := range spanCases {
		for i := range len(test[0]) + 1 {
			f.Add(test[0][:i])
		}
	}
	f.Add("\x00\xff\"a\nb\r")
	c := core.NewContext()
	f.Fuzz(func(t *testing.T, line string) {
		start := 0
		for _, end := range parser.Spans(c, line) {
			if end <= start || utf8.ValidString(line) && !utf8.ValidString(line[start:end]) {
				t.Fatalf("a span from %d to %d", start, end)
			}
			start = end
		}
		if start != len(line) {
			t.Fatalf("the spans end at %d", start)
		}
	})
}
