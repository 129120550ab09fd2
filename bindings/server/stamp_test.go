package server

import (
	"testing"

	"github.com/mlirkit/mlirkit/bindings/wire"
)

// TestStampingAtABlockAndBeforeAnOperation builds the same chain through a mold and
// without one, in new entries of the tables and in freed ones.
func TestStampingAtABlockAndBeforeAnOperation(t *testing.T) {
	s := New(0)
	ask := func(command wire.Command, text string, words ...uint32) *wire.Reader {
		t.Helper()
		var w wire.Writer
		if w.Word(uint32(command)); text != "" {
			w.String(text)
		}
		w.Word(words...)
		status, reply := request(s, w.Bytes)
		if status != wire.StatusOK {
			t.Fatalf("command %d gave status %d: %q", command, status, reply.Bytes)
		}
		return reply
	}
	i32, loc := ask(wire.CmdParseType, "i32").Word(), ask(wire.CmdParseAttribute, `loc("a":1:2)`).Word()
	source := ask(wire.CmdPrepare, "ub.poison", 0, 0, 0, 0, 0, 1, i32, 0, 0, 0).Word()
	product := ask(wire.CmdPrepare, "arith.mulsi_extended", wire.PrepareInfer, 0, 0, 0, 2, i32, i32, 0, 0, 0, 0).Word()

	handle := uint32(1)
	chain := func(atBlock bool) string {
		reply := ask(wire.CmdNewModule, "", 0)
		module, anchor := reply.Word(), reply.Word()
		first, last := handle, handle+1
		handle += 2
		ask(wire.CmdStamp, "", source, anchor, 0, 0, first)
		if !atBlock {
			ask(wire.CmdStamp, "", source, anchor, 0, last, 0)
			anchor = last
		}
		for low, high, end := first, first, handle+2*600; handle < end; handle += 2 {
			ask(wire.CmdStamp, "", product, anchor, loc, 0, handle, handle+1, high, low)
			low, high = handle, handle+1
		}
		if !atBlock {
			ask(wire.CmdErase, "", last)
		}
		ask(wire.CmdVerify, "", module)
		text := ask(wire.CmdPrint, "", module, wire.PrintDebugInfo).String()
		ask(wire.CmdErase, "", module)
		return text
	}
	if fresh, want, reused := chain(true), chain(false), chain(true); fresh != want || reused != want {
		t.Errorf("got\n%.400s\nand\n%.400s\nwant\n%.400s", fresh, reused, want)
	}
}
