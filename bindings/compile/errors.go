package compile

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"strings"

	"github.com/tetratelabs/wazero/api"
)

// A RunError is a fault of running code.
type RunError struct {
	Function string
	// Kind is "out of bounds", "size mismatch", "division by zero", "assertion", "use after free",
	// "race", "uninitialized" or "divergent barrier".
	Kind     string
	Message  string
	Location string // of the operation, as text; empty if it is not known

	// The fault of a kernel has the rest.
	Buffer   string // empty if it concerns none
	Index    []int  // into the buffer; nil if it is not known
	Accesses []Access
}

// An Access is what one thread of a kernel did. A race and a divergent barrier involve two.
type Access struct {
	Block, Thread     [3]int
	Message, Location string // are empty for a thread that never came to a barrier
}

func (e *RunError) Error() string {
	head := fmt.Sprintf("%s in @%s", strings.Replace(e.Kind, "assertion", "an assertion failed", 1), e.Function)
	if len(e.Accesses) == 0 {
		return head + ": " + located(e.Message, e.Location)
	}
	if e.Index != nil {
		head += fmt.Sprintf(": element [%s] of %s", commas(e.Index), e.Buffer)
	} else if e.Buffer != "" {
		head += ": " + e.Buffer
	}
	for _, a := range e.Accesses {
		if a.Message == "" {
			a.Message = "never comes there"
		}
		head += fmt.Sprintf("\n  thread (%s) of block (%s): %s", commas(a.Thread[:]), commas(a.Block[:]), located(a.Message, a.Location))
	}
	return head
}

func located(message, location string) string {
	if location == "" {
		return message
	}
	return message + ", at " + location
}

func commas(numbers []int) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(numbers), "[]"), " ", ", ")
}

// Failing code leaves the number of its fault at one address, and at another where a kernel's has its particulars.
const faultCell, particularsCell = 16, 60

type particulars struct {
	Count, Rank int32
	Threads     [2]struct {
		Fault         int32
		Block, Thread [3]int32
	}
	Index [mostRank]int64
}

// fault returns the one that some code has left in its memory, and whether there is one.
func (d *description) fault(memory api.Memory) (e RunError, ok bool) {
	numbered := func(n int) (RunError, bool) {
		if n < 1 || n > len(d.Faults) {
			return RunError{}, false
		}
		return d.Faults[n-1], true
	}
	n, _ := memory.ReadUint32Le(faultCell)
	at, _ := memory.ReadUint32Le(particularsCell)
	var p particulars
	record, _ := memory.Read(at, uint32(binary.Size(p)))
	if e, ok = numbered(int(n)); !ok || at == 0 || binary.Read(bytes.NewReader(record), binary.LittleEndian, &p) != nil {
		return e, ok
	}
	if p.Rank >= 0 && p.Rank <= mostRank {
		e.Index = make([]int, p.Rank)
		for dim := range e.Index {
			e.Index[dim] = int(p.Index[dim])
		}
	}
	for _, t := range p.Threads[:min(uint32(p.Count), 2)] {
		site, _ := numbered(int(t.Fault))
		a := Access{Message: site.Message, Location: site.Location}
		for dim := range 3 {
			a.Block[dim], a.Thread[dim] = int(t.Block[dim]), int(t.Thread[dim])
		}
		e.Accesses = append(e.Accesses, a)
	}
	return e, true
}
