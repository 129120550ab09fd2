package graph_test

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/core"
	"github.com/mlirkit/mlirkit/core/graph"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text"
)

var (
	nodeLine = regexp.MustCompile(`(?m)^(n\d+) \[label="(.*?)\\l"`)
	edgeLine = regexp.MustCompile(`(?m)^(n\d+) -> (n\d+)(.*)`)
	dashed   = regexp.MustCompile(`\[style=dashed.*`)
)

func parse(t *testing.T, source string) ir.Operation {
	c := core.NewContext()
	c.AllowUnregistered = true
	op, err := text.Parse(c, source, text.ParseOptions{})
	if err != nil {
		t.Fatal(err)
	}
	return op
}

func dot(t *testing.T, op ir.Operation, flow graph.Flow) string {
	out, err := graph.Append(nil, op, flow)
	if err != nil {
		t.Fatal(err)
	}
	return string(out)
}

// checkEdges compares the edges of a graph, whose nodes go by the first lines of their labels.
func checkEdges(t *testing.T, dot string, want ...string) {
	t.Helper()
	labels := map[string]string{}
	for _, node := range nodeLine.FindAllStringSubmatch(dot, -1) {
		labels[node[1]] = node[2]
	}
	var got []string
	for _, edge := range edgeLine.FindAllStringSubmatch(dot, -1) {
		got = append(got, labels[edge[1]]+" > "+labels[edge[2]]+dashed.ReplaceAllString(edge[3], "~"))
	}
	slices.Sort(got)
	if slices.Sort(want); !slices.Equal(got, want) {
		t.Errorf("got the edges\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

const loop = `func.func @f(%n: index, %x: f32) -> f32 {
  %r = scf.for %i = %n to %n step %n iter_args(%a = %x) -> f32 {
    %b = arith.negf %a : f32
    scf.yield %b : f32
  }
  return %r : f32
}`

func TestDataFlowOfANestedOperation(t *testing.T) {
	function := parse(t, loop).Region(0).Entry().First()
	checkEdges(t, dot(t, function.Region(0).Entry().First(), graph.Data),
		"%arg0: index > scf.for", "%arg0: index > scf.for", "%arg0: index > scf.for", "%arg1: f32 > scf.for",
		"scf.for > %arg2: index ~", "scf.for > %arg3: f32 ~",
		"%arg3: f32 > arith.negf", "arith.negf > scf.yield", "scf.yield > %0: f32 ~")
}

func TestControlFlowOfLoops(t *testing.T) {
	const before, body, after = "^bb0(%arg0, %arg1):", "^bb0(%arg2, %arg3):", "func.return %0"
	checkEdges(t, dot(t, parse(t, loop), graph.Control),
		before+" > "+body+" ~", body+" > "+body+" ~", body+" > "+after+" ~", before+" > "+after+" ~")

	const test, step = "region 0, ^bb0(%arg1):", "region 1, ^bb0:"
	checkEdges(t, dot(t, parse(t, `func.func @f(%c: i1) {
	  scf.while (%a = %c) : (i1) -> () { scf.condition(%a) } do { scf.yield %c : i1 }
	  return
	}`), graph.Control),
		"^bb0(%arg0): > "+test+" ~", test+" > "+step+" ~", step+" > "+test+" ~", test+" > func.return ~")
}

func TestBranches(t *testing.T) {
	module := parse(t, `func.func @f(%c: i1) {
	  cf.cond_br %c, ^a(%c : i1), ^b
	^a(%d: i1):
	  cf.br ^b
	^b:
	  return
	}`)
	checkEdges(t, dot(t, module, graph.Control),
		`^bb0(%arg0): > ^bb1(%0): [label=" true"]`, `^bb0(%arg0): > ^bb2: [label=" false"]`, "^bb1(%0): > ^bb2:")
	checkEdges(t, dot(t, module, graph.Data),
		"%arg0: i1 > cf.cond_br", "%arg0: i1 > cf.cond_br", "cf.cond_br > %0: i1 ~")
}

func TestLabelsAreEscapedAndShort(t *testing.T) {
	got := dot(t, parse(t, `"t.\22]\\N&\0A\FF"() {a = "`+strings.Repeat(`\\`, 500)+`"} : () -> ()`), graph.Data)
	if !strings.Contains(got, `[label="t.\"]\\N&amp;\\0A\\FF\l" + "a = \"\\\\`) || len(got) > 1000 {
		t.Error(got)
	}
}

func TestAnImpliedBodyIsDrawnOnlyOnItsOwn(t *testing.T) {
	module := parse(t, `%e = tensor.empty() : tensor<f32>
	%r = linalg.exp ins(%e : tensor<f32>) outs(%e : tensor<f32>) -> tensor<f32>`)
	checkEdges(t, dot(t, module, graph.Data), "tensor.empty > linalg.exp", "tensor.empty > linalg.exp")
	if got := dot(t, module.Region(0).Entry().Last(), graph.Data); !strings.Contains(got, "math.exp") {
		t.Error(got)
	}
}

func TestEnumsAreSpelledAsKeywords(t *testing.T) {
	op := parse(t, "%a = arith.constant 2 : i64\n%b = arith.cmpi slt, %a, %a : i64")
	for _, flow := range []graph.Flow{graph.Data, graph.Control} {
		if got := dot(t, op, flow); !strings.Contains(got, "predicate = slt") || !strings.Contains(got, "value = 2 : i64") {
			t.Errorf("got\n%s", got)
		}
	}
}

func TestALongRunIsAbridged(t *testing.T) {
	source := `"t.first"() : () -> ()` + strings.Repeat("\n\"t.a\"() : () -> ()", 5000) + "\n\"t.last\"() : () -> ()"
	got := dot(t, parse(t, source), graph.Control)
	shown := strings.Count(got, `"t.a\l"`)
	if len(got) > 2000 || !strings.Contains(got, "t.first") || !strings.Contains(got, "t.last") ||
		!strings.Contains(got, "... "+strconv.Itoa(5000-shown)+" more operations ...") {
		t.Errorf("got\n%s", got)
	}
}
