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
	// describes, private commands included, so the core must be of this
	// version of mlirkit. It does not keep request, and the reply is valid until
	// the next call. An error means that the core is lost.
	Exchange(ctx context.Context, request []byte) (reply []byte, err error)

	// Close frees the core and all its IR.
	Close() error
}
