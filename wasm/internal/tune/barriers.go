package tune

import (
	"bytes"
	"slices"
	"strings"
)

// stopsTheWorld reports whether the program's default GODEBUG has the collector do all
// its marking while the program's goroutines wait. They then need no write barriers.
func stopsTheWorld(m *module) bool {
	return bytes.Contains(m.image, []byte("gcstoptheworld=1"))
}

// isBarrier reports whether in is a call that Go makes only while the collector marks.
func (c *calls) isBarrier(in instruction) bool {
	if in.op != opCall {
		return false
	}
	name := c.inRuntime(int(in.arg))
	return strings.HasPrefix(name, "gcWriteBarrier") || name == "wbMove" || name == "wbZero"
}

// dropBarriers makes each choice between a write barrier and the code after it go
// straight there.
func (f *function) dropBarriers() {
	for _, seg := range f.segments {
		n := len(seg.steps)
		if n < 2 {
			continue
		}
		test, otherwise := &seg.steps[n-2], &seg.steps[n-1]
		if test.branch != opBrIf || test.target == nil || otherwise.branch != opBr || otherwise.target == nil ||
			len(otherwise.code) > 0 || test.target.isBarrier == otherwise.target.isBarrier {
			continue
		}
		barrier := otherwise.target
		if test.target.isBarrier {
			barrier, test.target = test.target, otherwise.target
		}
		test.code, test.branch = append(test.code, opDrop), opBr
		seg.steps = seg.steps[:n-1]
		seg.next = slices.DeleteFunc(seg.next, func(next *segment) bool { return next == barrier })
	}
}
