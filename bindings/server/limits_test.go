package server

import (
	"testing"

	"github.com/mlirkit/mlirkit/bindings/wire"
	"github.com/mlirkit/mlirkit/core/ir"
)

// A stamper queues operations for a module, as a host does.
type stamper struct {
	*Server
	module, body uint32
}

func (s stamper) ask(t *testing.T, w wire.Writer) *wire.Reader {
	t.Helper()
	status, reply := request(s.Server, w.Bytes)
	if status != wire.StatusOK {
		t.Fatalf("command %d has status %d", w.Bytes[0], status)
	}
	return reply
}

func words(command wire.Command, arguments ...uint32) (w wire.Writer) {
	w.Word(uint32(command))
	w.Word(arguments...)
	return w
}

func newStamper(t *testing.T, limit int64, regions uint32) stamper {
	s := stamper{Server: New(limit)}
	reply := s.ask(t, words(wire.CmdNewModule, 0))
	s.module, s.body = reply.Word(), reply.Word()
	w := words(wire.CmdPrepare)
	w.String("test.op")
	w.Word(0, 0, regions, 0, 0, 0, 0, 0, 0)
	s.ask(t, w)
	return s
}

func (s stamper) flush(count uint32) wire.Status {
	var w wire.Writer
	w.Word(0, s.position, 5*count)
	for range count {
		w.Word(uint32(wire.CmdStamp), 0, s.body, 0, 0)
	}
	reply := wire.Reader{Bytes: s.Run(w.Bytes)[4:]}
	return wire.Status(reply.Word())
}

func TestRunningOutOfMemoryDropsNoQueuedCommand(t *testing.T) {
	s, sent := newStamper(t, 4<<20, 0), uint32(0)
	status := wire.StatusOK
	for ; status == wire.StatusOK && sent < 1<<20; sent += 1000 {
		status = s.flush(1000)
	}
	if built := s.ask(t, words(wire.CmdCountOperations, s.body)).Word(); status != wire.StatusRefused || built != sent {
		t.Fatalf("status %d, with %d of %d operations built", status, built, sent)
	}

	s.ask(t, words(wire.CmdErase, s.module))
	w := words(wire.CmdParseModule)
	w.String("-")
	w.String(sample)
	s.ask(t, words(wire.CmdPrint, s.ask(t, w).Word(), 0))
}

func TestAQueueCannotOverdrawWithoutBound(t *testing.T) {
	s := newStamper(t, 4<<20, 1000)
	if status := s.flush(1000); status != wire.StatusDeferred || s.ctx.MemoryUsed() > 5<<20 {
		t.Errorf("status %d with %d bytes", status, s.ctx.MemoryUsed())
	}
}

func TestASchemaIsCheckedOnceForContextsAlike(t *testing.T) {
	s := stamper{Server: New(0)}
	last := func(release uint32, names ...string) *ir.Dialect {
		s.ask(t, words(wire.CmdReset, release<<wire.ReleaseShift))
		for _, name := range names {
			w := words(wire.CmdLoadSchema)
			w.String("schema 1\ndialect " + name + "\n")
			s.ask(t, w)
		}
		return s.ctx.Dialect("b")
	}
	if first := last(22, "a", "b"); first == nil || last(22, "a", "b") != first {
		t.Error("the same schemas gave another dialect")
	} else if last(22, "b") == first || last(23, "a", "b") == first {
		t.Error("a context with other dialects did not check for itself")
	}
}
