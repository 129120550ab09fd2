package host

import "github.com/mlirkit/mlirkit/core/protocol"

// Query asks one of the questions of core/query, about an operation unless op is 0.
// After a failure the answer is empty.
func (c *Context) Query(name string, op uint32, nodes []uint32, ints ...int64) (answer []uint32, numbers []int64) {
	r := c.Do(protocol.CmdQuery, func(w *protocol.Writer) {
		w.String(name)
		w.Word(op)
		writeList(w, nodes)
		w.Int(len(ints))
		for _, x := range ints {
			w.Long(x)
		}
		w.String("")
	})
	for range r.Count() {
		answer = append(answer, r.Word())
	}
	for range r.Count() {
		numbers = append(numbers, r.Long())
	}
	return answer, numbers
}

// QueryNode is [Context.Query] for an answer of one node, which may be nil.
func (c *Context) QueryNode(name string, op uint32, nodes []uint32, ints ...int64) Ref {
	if answer, _ := c.Query(name, op, nodes, ints...); len(answer) > 0 {
		return c.Ref(answer[0])
	}
	return c.Ref(0)
}

// QueryBool is [Context.Query] for an answer of yes or no.
func (c *Context) QueryBool(name string, op uint32, nodes ...uint32) bool {
	_, numbers := c.Query(name, op, nodes)
	return len(numbers) > 0 && numbers[0] != 0
}
