// Package mlir builds, verifies and prints MLIR.
//
// The work is done by an [Engine]: package native runs the core in the process,
// and package sandbox runs it as WebAssembly. This package links neither.
//
// Building needs no error check after each line. A [Context] keeps its first
// error, with the caller's file and line, and does nothing from then on;
// [Context.Err], [Op.Verify] and [Op.Text] return that error.
package mlir

import "context"

// An Engine runs the core. It may be used by many goroutines at once.
type Engine interface {
	// Open starts a core that holds one empty context.
	Open(ctx context.Context) (Conn, error)
}

// A Conn is one running core. It is used by one goroutine at a time.
type Conn interface {
	// Exchange answers a request of the protocol that docs/protocol.md
	// describes. It does not keep request, and the reply is valid until the
	// next call. An error means that the core is lost.
	Exchange(ctx context.Context, request []byte) (reply []byte, err error)

	// Close frees the core and all its IR.
	Close() error
}
