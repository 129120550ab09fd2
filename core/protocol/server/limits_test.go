package server

import (
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/protocol"
)

// A stamper queues operations for a module, as a host does.
type stamper struct {
	*Server
	module, body uint32
}

func (s stamper) ask(t *testing.T, w protocol.Writer) *protocol.Reader {
	t.Helper()
	status, reply := request(s.Server, w.Bytes)
	if status != protocol.StatusOK {
		t.Fatalf("command %d has status %d", w.Bytes[0], status)
	}
	return reply
}

func words(command protocol.Command, arguments ...uint32) (w protocol.Writer) {
	w.Word(uint32(command))
	w.Word(arguments...)
	return w
}

func newStamper(t *testing.T, limit int64, regions uint32) stamper {
	s := stamper{Server: New(limit)}
	reply := s.ask(t, words(protocol.CmdNewModule, 0))
	s.module, s.body = reply.Word(), reply.Word()
	w := words(protocol.CmdPrepare)
	w.String("test.op")
	w.Word(0, 0, regions, 0, 0, 0, 0, 0, 0)
	s.ask(t, w)
	return s
}

func (s stamper) flush(count uint32) protocol.Status {
	var w protocol.Writer
	w.Word(0, s.position, 5*count)
	for range count {
		w.Word(uint32(protocol.CmdStamp), 0, s.body, 0, 0)
	}
	reply := protocol.Reader{Bytes: s.Run(w.Bytes)[4:]}
	return protocol.Status(reply.Word())
}

func TestRunningOutOfMemoryDropsNoQueuedCommand(t *testing.T) {
	s, sent := newStamper(t, 4<<20, 0), uint32(0)
	status := protocol.StatusOK
	for ; status == protocol.StatusOK && sent < 1<<20; sent += 1000 {
		status = s.flush(1000)
	}
	if built := s.ask(t, words(protocol.CmdCountOperations, s.body)).Word(); status != protocol.StatusRefused || built != sent {
		t.Fatalf("status %d, with %d of %d operations built", status, built, sent)
	}

	// Formats are compiled on first use, and failing to now must not be remembered.
	if status, _ := request(s.Server, words(protocol.CmdPrint, s.module, protocol.PrintAssumeVerified).Bytes); status == protocol.StatusOK {
		t.Error("a full context printed")
	}
	early := words(protocol.CmdParseModule)
	early.String("-")
	early.String("module {}")
	request(s.Server, early.Bytes)

	s.ask(t, words(protocol.CmdErase, s.module))
	s.ask(t, early)
	w := words(protocol.CmdParseModule)
	w.String("-")
	w.String(sample)
	s.ask(t, words(protocol.CmdPrint, s.ask(t, w).Word(), 0))
}

func TestAQueueCannotOverdrawWithoutBound(t *testing.T) {
	s := newStamper(t, 4<<20, 1000)
	if status := s.flush(1000); status != protocol.StatusDeferred || s.ctx.MemoryUsed() > 5<<20 {
		t.Errorf("status %d with %d bytes", status, s.ctx.MemoryUsed())
	}
}

func TestLongListsAreRefusedBeforeTheyAreBuilt(t *testing.T) {
	const limit, count = 4 << 20, 100_000
	for _, test := range []struct {
		head, item, tail string
		fits             bool
	}{
		{"module attributes {a.b = tensor<", "1x", "i1>} {}", false},
		{"module attributes {a.b = vector<", "1x", "i1>} {}", false},
		{"module attributes {a.b = [", "[],", "[]]} {}", false},
		{"module attributes {a.b = ", "@a::", "@a} {}", false},
		{"func.func private @f(", "i1,", "i1)", false},
		{"module attributes {a.b = dense<[", "1,", "2]> : tensor<100001xi8>} {}", true},
	} {
		w := words(protocol.CmdParseModule)
		w.String("-")
		w.String(test.head + strings.Repeat(test.item, count) + test.tail)
		status, reply := request(New(limit), w.Bytes)
		if refused := strings.Contains(string(reply.Bytes), "memory limit"); refused == test.fits || test.fits && status != protocol.StatusOK {
			t.Errorf("%s%s...: status %d", test.head, test.item, status)
		}
	}
}

func TestASchemaIsCheckedOnceForContextsAlike(t *testing.T) {
	s := stamper{Server: New(0)}
	last := func(release uint32, names ...string) *ir.Dialect {
		s.ask(t, words(protocol.CmdReset, release<<protocol.ReleaseShift))
		for _, name := range names {
			w := words(protocol.CmdLoadSchema)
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

// Otherwise a host that builds a function and runs passes on it, over and over, takes quadratic time.
func TestAPassDoesNotHaveItsTreeMeasuredAgain(t *testing.T) {
	s := newStamper(t, 0, 0)
	s.ask(t, words(protocol.CmdRoom, s.body))
	w := words(protocol.CmdRunPasses, s.module, 1)
	w.String("cse")
	s.ask(t, w)
	if s.measured.Get(s.idOf(s.module, ir.EntityOperation)) != s.module {
		t.Error("the depth of the module was forgotten")
	}
}
