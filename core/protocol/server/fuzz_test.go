package server

import (
	"math/rand/v2"
	"testing"

	"github.com/mlirkit/mlirkit/core/protocol"
)

const sample = `
func.func @f(%a: i32, %c: i1, %m: memref<4x?xf32, strided<[?, 1]>>) -> i32 attributes {x = dense<[1, 2]> : tensor<2xi8>} {
  %0 = arith.addi %a, %a : i32
  %1 = scf.if %c -> i32 { scf.yield %0 : i32 } else { scf.yield %a : i32 }
  cf.br ^exit(%1 : i32)
^exit(%r: i32):
  return %r : i32
}`

func request(s *Server, command []byte) (protocol.Status, *protocol.Reader) {
	reply := &protocol.Reader{Bytes: s.Run(append(make([]byte, 12), command...))}
	_, status, _ := reply.Word(), protocol.Status(reply.Word()), reply.Word()
	return status, reply
}

// populated returns a server that holds a module, all of which has handles.
func populated(t *testing.T) *Server {
	s := New(64 << 20)
	var w protocol.Writer
	w.Word(uint32(protocol.CmdParseModule))
	w.String("-")
	w.String(sample)
	if status, _ := request(s, w.Bytes); status != protocol.StatusOK {
		t.Fatalf("status %d", status)
	}
	for op := range s.verified.PreOrder() {
		s.writeOp(op)
		s.writeRegions(op)
	}
	return s
}

func mustNotFault(t *testing.T, s *Server, command []byte) {
	if status, reply := request(s, command); status == protocol.StatusInternal {
		_, _, _, _, _, _ = reply.Word(), reply.Word(), reply.Word(), reply.String(), reply.Word(), reply.Word()
		t.Fatalf("% x: %s", command, reply.String())
	}
}

// commandLimit is past the last group of commands.
const commandLimit = protocol.FirstExecCommand + 16

// FuzzCommand shows that no command is a fault.
func FuzzCommand(f *testing.F) {
	for command := range uint32(commandLimit) {
		var w protocol.Writer
		w.Word(command, protocol.FirstGuestHandle+2, 0, 1, 0, 0)
		f.Add(w.Bytes)
	}
	f.Fuzz(func(t *testing.T, command []byte) { mustNotFault(t, populated(t), command) })
}

// FuzzCommandSequence sends commands of small numbers and live handles, which
// get further than random bytes do.
func FuzzCommandSequence(f *testing.F) {
	for seed := range uint64(20) {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, seed uint64) {
		s, random := populated(t), rand.New(rand.NewPCG(seed, 0))
		for range 20_000 {
			var w protocol.Writer
			w.Word(2 + random.Uint32N(uint32(commandLimit)-2))
			if w.Bytes[0] == byte(protocol.CmdBuilders) {
				continue // slow, and takes no handle
			}
			for range 10 {
				switch random.IntN(4) {
				case 0:
					w.Word(protocol.FirstGuestHandle + random.Uint32N(30))
				case 1:
					w.Word(random.Uint32N(60))
				default:
					w.Word(random.Uint32N(3))
				}
			}
			mustNotFault(t, s, w.Bytes)
		}
	})
}
