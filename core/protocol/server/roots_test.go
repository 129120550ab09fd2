package server

import (
	"testing"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/protocol"
)

func TestOnlyAnErasureThatGarbageMayHinderSweeps(t *testing.T) {
	s := populated(t)
	function := s.verified.Region(0).Entry().First()
	s.hold(s.opHandle(s.verified))
	entry := function.Region(0).Entry()
	orphan := entry.First().Clone() // which uses the first argument
	s.orphans, s.weight = []uint32{s.opHandle(orphan)}, 100

	for _, refused := range []protocol.Writer{
		words(protocol.CmdErase, s.opHandle(entry.First())),
		words(protocol.CmdEraseArgument, s.blockHandle(entry), 1),
	} {
		if status, _ := request(s, refused.Bytes); status == protocol.StatusOK || !orphan.IsLive() {
			t.Fatalf("command %d has status %d; the orphan is live: %v", refused.Bytes[0], status, orphan.IsLive())
		}
	}

	orphan.SetOperands([]ir.Value{entry.Arg(2), entry.Arg(2)})
	status, _ := request(s, words(protocol.CmdEraseArgument, s.blockHandle(entry), 2).Bytes)
	if status != protocol.StatusOK || orphan.IsLive() {
		t.Errorf("erasing what only the orphan uses has status %d; the orphan is live: %v", status, orphan.IsLive())
	}
}
