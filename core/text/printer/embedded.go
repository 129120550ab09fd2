package printer

import "github.com/mlirkit/mlirkit/core/ir"

// AppendEmbedded appends a type or an attribute as one of several texts that share
// the numbers in distincts, which must have each distinct attribute in n.
func AppendEmbedded(dst []byte, n ir.Node, syntax Syntax, distincts map[ir.Node]int) ([]byte, error) {
	return Append(dst, n.Context(), syntax, Options{}, func(p *Printer) {
		p.distincts = distincts
		p.Node(n)
	})
}
