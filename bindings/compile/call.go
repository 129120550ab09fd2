package compile

import (
	"cmp"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"unsafe"

	"github.com/tetratelabs/wazero/api"
)

// Call runs the function, until it ends or ctx does.
//
// An argument is a number, an [Array], or a slice for an array whose shape the type and the
// length determine. The code works on a memref's slice in place, and never changes a tensor's.
// A result is a number or a new Array. A fault of the code is a [*RunError], after which what it
// had written to a memref stays written.
func (f *Function) Call(ctx context.Context, arguments ...any) ([]any, error) {
	if f.about.Kernel {
		return nil, fmt.Errorf("@%s is a kernel: use Launch", f.about.Name)
	}
	return f.call(ctx, arguments)
}

func (f *Function) call(ctx context.Context, arguments []any) ([]any, error) {
	if len(arguments) != len(f.about.Arguments) {
		return nil, fmt.Errorf("@%s takes %d arguments, but got %d", f.about.Name, len(f.about.Arguments), len(arguments))
	}
	c := &call{Function: f, ctx: ctx}
	for i, p := range f.about.Arguments {
		a, err := p.accept(arguments[i])
		if err != nil {
			return nil, fmt.Errorf("argument %d of @%s is %s: %w", i, f.about.Name, p.Type, err)
		}
		c.arguments = append(c.arguments, a)
	}
	f.open.RLock()
	defer f.open.RUnlock()
	if f.about.Stateful {
		select {
		case f.turn <- struct{}{}:
			defer func() { <-f.turn }()
		case <-ctx.Done():
		}
	}
	err := ctx.Err()
	if f.isClosed {
		err = ErrClosed
	} else if err == nil {
		c.instance, err = f.borrow(ctx)
	}
	if err != nil {
		return nil, err
	}
	defer f.giveBack(ctx, c.instance)
	return c.run()
}

type call struct {
	*Function
	ctx       context.Context
	instance  api.Module
	arguments []*argument
}

// An argument is the bytes of a number or of a slice.
type argument struct {
	parameter
	bytes          []byte
	shape, strides []int
	address        uint32 // of its copy
}

func (a *argument) start() uintptr { return uintptr(unsafe.Pointer(unsafe.SliceData(a.bytes))) }

func (c *call) allocate(size uintptr) (uint32, error) {
	address, err := c.instance.ExportedFunction("allocate").Call(c.ctx, uint64(min(size, math.MaxUint32)))
	if err != nil {
		return 0, err
	} else if uint32(address[0]) == 0 {
		return 0, c.outOfBounds("the arguments do not fit the sandbox's 4 GiB")
	}
	return uint32(address[0]), nil
}

// place finds room for the arrays. Memrefs whose slices overlap do so in the sandbox too.
func (c *call) place() (err error) {
	var memrefs []*argument
	for _, a := range c.arguments {
		if a.Kind == "memref" {
			memrefs = append(memrefs, a)
		} else if a.Kind == "tensor" && err == nil {
			a.address, err = c.allocate(uintptr(len(a.bytes)))
		}
	}
	slices.SortFunc(memrefs, func(a, b *argument) int { return cmp.Compare(a.start(), b.start()) })
	for len(memrefs) > 0 && err == nil {
		start, end, count := memrefs[0].start(), memrefs[0].start(), 0
		for ; count == 0 || count < len(memrefs) && memrefs[count].start() < end; count++ {
			end = max(end, memrefs[count].start()+uintptr(len(memrefs[count].bytes)))
		}
		var address uint32
		address, err = c.allocate(end - start)
		for _, a := range memrefs[:count] {
			a.address = address + uint32(a.start()-start)
		}
		memrefs = memrefs[count:]
	}
	return err
}

func (c *call) run() ([]any, error) {
	memory, frame := c.instance.Memory(), make([]byte, c.about.Frame)
	var at uint32
	_, err := c.instance.ExportedFunction("reset").Call(c.ctx)
	if err == nil {
		at, err = c.allocate(uintptr(len(frame)))
	}
	if err = cmp.Or(err, c.place()); err != nil {
		return nil, err
	}
	for _, a := range c.arguments {
		if a.Kind == "number" {
			copy(frame[a.At:], a.bytes)
			continue
		}
		memory.Write(a.address, a.bytes)
		binary.LittleEndian.PutUint64(frame[a.At:], uint64(a.address))
		binary.LittleEndian.PutUint64(frame[a.At+8:], uint64(len(a.shape)))
		for dim, size := range a.shape {
			binary.LittleEndian.PutUint64(frame[a.At+16+8*dim:], uint64(size))
			binary.LittleEndian.PutUint64(frame[a.At+16+8*(a.room()+dim):], uint64(a.strides[dim]))
		}
	}
	memory.Write(at, frame)
	_, err = c.instance.ExportedFunction("run").Call(c.ctx, uint64(at))
	for _, a := range c.arguments {
		if a.Written {
			changed, _ := memory.Read(a.address, uint32(len(a.bytes)))
			eachRun(a.shape, a.strides, a.Size, 0, func(at, size int) bool {
				copy(a.bytes[at:at+size], changed[at:])
				return true
			})
		}
	}
	if err != nil {
		return nil, c.explain(err)
	}
	frame, _ = memory.Read(at, uint32(len(frame)))
	results := make([]any, len(c.about.Results))
	for i, p := range c.about.Results {
		var ok bool
		if results[i], ok = p.deliver(frame[p.At:], memory); !ok {
			return nil, c.outOfBounds(fmt.Sprintf("result %d does not fit the sandbox's memory", i))
		}
	}
	return results, nil
}

func (c *call) outOfBounds(message string) *RunError {
	return &RunError{Function: c.about.Name, Kind: "out of bounds", Message: message}
}

func (c *call) explain(trap error) error {
	if stop, ok := errors.AsType[interruption](trap); ok {
		return stop.error
	}
	cause, _, _ := strings.Cut(strings.TrimPrefix(trap.Error(), "wasm error: "), "\n")
	if fault, ok := c.about.fault(c.instance.Memory()); ok {
		fault.Function = c.about.Name
		return &fault
	}
	fault := c.outOfBounds(cause)
	if strings.HasPrefix(cause, "integer") {
		fault.Kind = "division by zero"
	}
	return fault
}
