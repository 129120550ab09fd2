package server

import (
	"testing"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/protocol"
)

func TestAnErasureFreesOnlyTheGarbageThatHindersIt(t *testing.T) {
	s := populated(t)
	function := s.verified.Region(0).Entry().First()
	s.hold(s.opHandle(s.verified))
	entry := function.Region(0).Entry()
	orphan := entry.First().Clone() // which uses the first argument
	bystander := entry.First().Clone()
	s.addOrphan(orphan)
	s.addOrphan(bystander)
	s.weight = 100 // so that no sweep is due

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
	if status != protocol.StatusOK || orphan.IsLive() || !bystander.IsLive() {
		t.Errorf("erasing what only an orphan uses has status %d; it and the other are live: %v, %v", status, orphan.IsLive(), bystander.IsLive())
	}
}
