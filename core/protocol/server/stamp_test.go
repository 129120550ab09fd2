package server

import (
	"testing"

	"github.com/mlirkit/mlirkit/core/protocol"
)

// TestStampingAtABlockAndBeforeAnOperation builds the same chain through a mold and
// without one, in new entries of the tables and in freed ones.
func TestStampingAtABlockAndBeforeAnOperation(t *testing.T) {
	s := New(0)
	ask := func(command protocol.Command, text string, words ...uint32) *protocol.Reader {
		t.Helper()
		var w protocol.Writer
		if w.Word(uint32(command)); text != "" {
			w.String(text)
		}
		w.Word(words...)
		status, reply := request(s, w.Bytes)
		if status != protocol.StatusOK {
			t.Fatalf("command %d gave status %d: %q", command, status, reply.Bytes)
		}
		return reply
	}
	i32, loc := ask(protocol.CmdParseType, "i32").Word(), ask(protocol.CmdParseAttribute, `loc("a":1:2)`).Word()
	source := ask(protocol.CmdPrepare, "ub.poison", 0, 0, 0, 0, 0, 1, i32, 0, 0, 0).Word()
	product := ask(protocol.CmdPrepare, "arith.mulsi_extended", protocol.PrepareInfer, 0, 0, 0, 2, i32, i32, 0, 0, 0, 0).Word()

	handle := uint32(1)
	chain := func(atBlock bool) string {
		reply := ask(protocol.CmdNewModule, "", 0)
		module, anchor := reply.Word(), reply.Word()
		first, last := handle, handle+1
		handle += 2
		ask(protocol.CmdStamp, "", source, anchor, 0, 0, first)
		if !atBlock {
			ask(protocol.CmdStamp, "", source, anchor, 0, last, 0)
			anchor = last
		}
		for low, high, end := first, first, handle+2*600; handle < end; handle += 2 {
			ask(protocol.CmdStamp, "", product, anchor, loc, 0, handle, handle+1, high, low)
			low, high = handle, handle+1
		}
		if !atBlock {
			ask(protocol.CmdErase, "", last)
		}
		ask(protocol.CmdVerify, "", module)
		text := ask(protocol.CmdPrint, "", module, protocol.PrintDebugInfo).String()
		ask(protocol.CmdErase, "", module)
		return text
	}
	if fresh, want, reused := chain(true), chain(false), chain(true); fresh != want || reused != want {
		t.Errorf("got\n%.400s\nand\n%.400s\nwant\n%.400s", fresh, reused, want)
	}
}
