package compile_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// hashing has a function that prints a hash of a tensor's elements, in 64ths.
const hashing = `
func.func @show_$T(%t: tensor<?x$T>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %n = tensor.dim %t, %c0 : tensor<?x$T>
  %first = arith.index_cast %n : index to i64
  %prime = arith.constant 1000003 : i64
  %hash = scf.for %i = %c0 to %n step %c1 iter_args(%h = %first) -> i64 {
    %x = tensor.extract %t[%i] : tensor<?x$T>
    $TO_INTEGER
    %m = arith.muli %h, %prime : i64
    %next = arith.addi %m, %e : i64
    scf.yield %next : i64
  }
  vector.print %hash : i64
  return
}
`

// A variant is one way to use each named operation.
type variant struct {
	name               string
	least, most        int // of the sizes
	isDynamic, isEmpty bool
	container          string
	in, out            string // elements, where the operation allows them
}

var variants = []variant{
	{"static", 1, 7, false, false, "tensor", "f32", "f32"},
	{"dynamic", 3, 13, true, false, "tensor", "i8", "i32"},
	{"memref", 2, 19, true, false, "memref", "f32", "f64"},
	{"empty", 1, 3, true, true, "tensor", "f32", "f32"},
}

var indexOf = regexp.MustCompile(`\(..\)|[a-zA-Z]`)

// namedOps returns a program that applies each named operation of linalg in each variant.
func namedOps(t *testing.T) string {
	table, err := os.ReadFile("../../dialect/linalg/named_ops.txt")
	if err != nil {
		t.Fatal(err)
	}
	var source, calls strings.Builder
	for _, element := range []string{"f32", "f64", "i32"} {
		toInteger := "%e = arith.extsi %x : i32 to i64"
		if element[0] == 'f' {
			toInteger = "%k = arith.constant 64.0 : $T\n %y = arith.mulf %x, %k : $T\n %z = math.roundeven %y : $T\n %e = arith.fptosi %z : $T to i64"
		}
		source.WriteString(strings.ReplaceAll(strings.Replace(hashing, "$TO_INTEGER", toInteger, 1), "$T", element))
	}
	for line := range strings.Lines(string(table)) {
		head, _, _ := strings.Cut(line, "=")
		fields := strings.Fields(head)
		if len(fields) < 3 || line[0] == '#' || strings.Contains(head, "?") {
			continue
		}
		for _, v := range variants {
			name := fields[0] + "." + v.name
			fmt.Fprintf(&source, "func.func @%s() {\n%sreturn\n}\n", name, v.apply(fields[0], fields[1], fields[2:]))
			fmt.Fprintf(&calls, "vector.print str \"%s \"\ncall @%s() : () -> ()\n", name, name)
		}
	}
	return source.String() + "func.func @main() {\n" + calls.String() + "return\n}\n"
}

func (v variant) apply(op, loops string, operands []string) string {
	r := rand.New(rand.NewPCG(uint64(len(op)*int(op[len(op)-1])), uint64(v.most)))
	in, out, scalar := v.in, v.out, v.out
	switch isOneOf := func(names string) bool { return slices.Contains(strings.Fields(names), op) }; {
	case strings.Contains(op, "quantized") || strings.HasSuffix(op, "_q"):
		in, out, scalar = "i8", "i32", "i32"
	case strings.HasSuffix(op, "unsigned"):
		in, out = "i32", "i32"
	case loops == "*" && !isOneOf("add sub mul div max min select fill copy"):
		in, out = "f32", "f32"
	case loops == "*" && op != "copy":
		in = out
	}
	if loops == "*" {
		loops = "abc"
	}
	// Few loops may be long, so that the work stays small.
	sizes, work := map[byte]int{}, 1
	for _, i := range r.Perm(len(loops)) {
		size := v.least + r.IntN(v.most-v.least+1) | 1
		if work*size > 4000 {
			size = 1 + r.IntN(2)
		}
		sizes[loops[i]], work = size, work*size
	}
	if v.isEmpty {
		sizes[loops[r.IntN(len(loops))]] = 0
	}
	var strides, dilations []string
	var b strings.Builder
	var names, types []string
	var shape []int
	for i, spec := range operands {
		name, element, isOutput := fmt.Sprintf("%%v%d", i), in, i == len(operands)-1
		if isOutput {
			element = out
		} else if op == "select" && i == 0 {
			element = "i1"
		}
		if !isOutput && (spec == "-" || op == "fill") {
			if op == "fill_rng_2d" {
				scalar = [...]string{"f64", "f64", "i32"}[i]
			}
			fmt.Fprintf(&b, "%s = arith.constant %d%s : %s\n", name, 3*i-2, map[byte]string{'f': ".0"}[scalar[0]], scalar)
			names, types = append(names, name), append(types, scalar)
			continue
		}
		shape = nil
		for _, index := range indexOf.FindAllString(strings.Replace(spec, "*", loops, 1), -1) {
			size := sizes[index[0]]
			if index[0] == '(' {
				stride, dilation := 1+r.IntN(2), 1+r.IntN(2)
				if len(operands[1]) == len(operands[2]) && strings.Count(spec, "(") == len(operands[1]) {
					stride, dilation = 1, 1 // it has no such attributes
				} else {
					strides, dilations = append(strides, fmt.Sprint(stride)), append(dilations, fmt.Sprint(dilation))
				}
				size = max(sizes[index[1]]-1, 0)*stride + max(sizes[index[2]]-1, 0)*dilation + 1
			}
			shape = append(shape, size)
		}
		names, types = append(names, name), append(types, v.array(&b, name, shape, element, loops == "abc" && op != "copy" && op != "abs"))
	}
	attributes, last := "", len(names)-1
	if strides != nil {
		attributes = fmt.Sprintf("{strides = dense<[%s]> : tensor<%dxi64>, dilations = dense<[%s]> : tensor<%[2]dxi64>}",
			strings.Join(strides, ","), len(strides), strings.Join(dilations, ","))
	}
	call := fmt.Sprintf("linalg.%s %s ins(%s : %s) outs(%s : %s)", op, attributes,
		strings.Join(names[:last], ", "), strings.Join(types[:last], ", "), names[last], types[last])
	tensor := strings.Replace(types[last], "memref", "tensor", 1)
	if v.container == "tensor" {
		fmt.Fprintf(&b, "%%r = %s -> %s\n", call, tensor)
	} else {
		fmt.Fprintf(&b, "%s\n%%r = bufferization.to_tensor %s restrict : %s to %s\n", call, names[last], types[last], tensor)
	}
	count := 1
	for _, size := range shape {
		count *= size
	}
	fmt.Fprintf(&b, "%%count = arith.constant %d : index\n%%shape = tensor.from_elements %%count : tensor<1xindex>\n", count)
	fmt.Fprintf(&b, "%%flat = tensor.reshape %%r(%%shape) : (%s, tensor<1xindex>) -> tensor<?x%s>\n", tensor, out)
	fmt.Fprintf(&b, "call @show_%s(%%flat) : (tensor<?x%[1]s>) -> ()\n", out)
	return b.String()
}

// array writes the operations that make one of small integers, and returns its type.
func (v variant) array(b *strings.Builder, name string, shape []int, element string, isPositive bool) string {
	var dims, extents, arguments, counters, loops []string
	index := name[2:]
	for dim, size := range shape {
		if dims = append(dims, fmt.Sprint(size, "x")); v.isDynamic {
			fmt.Fprintf(b, "%s_%d = arith.constant %d : index\n", name, dim, size)
			dims[dim], extents = "?x", append(extents, fmt.Sprint(name, "_", dim))
		}
		arguments, counters = append(arguments, fmt.Sprintf("%%i%d: index", dim)), append(counters, fmt.Sprintf("%%i%d", dim))
		loops, index = append(loops, fmt.Sprint("d", dim)), fmt.Sprintf("%s + d%d * %d", index, dim, 2+(3*dim+int(name[2]))%8)
	}
	least, convert := -5, "%x = arith.index_cast %n : index to "+element
	if isPositive {
		least = 1
	}
	if element[0] == 'f' {
		convert = "%w = arith.index_cast %n : index to i32\n%x = arith.sitofp %w : i32 to " + element
	}
	t := "<" + strings.Join(dims, "") + element + ">"
	fmt.Fprintf(b, "%s%s = tensor.generate %s { ^each(%s):\n%%n = affine.apply affine_map<(%s) -> ((%s) mod 11 + %d)>(%s)\n%s\ntensor.yield %%x : %s } : tensor%s\n",
		name, map[string]string{"memref": "_t"}[v.container], strings.Join(extents, ", "), strings.Join(arguments, ", "),
		strings.Join(loops, ", "), index, least, strings.Join(counters, ", "), convert, element, t)
	if v.container == "memref" {
		fmt.Fprintf(b, "%s = memref.alloc(%s) : memref%s\n", name, strings.Join(extents, ", "), t)
		fmt.Fprintf(b, "bufferization.materialize_in_destination %s_t in writable %[1]s : (tensor%s, memref%[2]s) -> ()\n", name, t)
	}
	return v.container + t
}
