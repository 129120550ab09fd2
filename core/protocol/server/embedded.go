package server

import "github.com/mlirkit/mlirkit/core/ir"

// These serve a front end that is linked with the server, as the Extism plugin and Go's
// native engine are.

// Context returns the context of the current session. The caller may read and make
// types and attributes, but changes operations only through [Server.Run].
func (s *Server) Context() *ir.Context { return s.ctx }

// Entity returns the kind of what a handle names, or 0 if it names nothing.
func (s *Server) Entity(handle uint32) ir.Entity { return s.lookup(handle).kind }

// Operation returns what a handle of an operation names, for reading.
func (s *Server) Operation(handle uint32) ir.Operation {
	return s.ctx.OperationAt(s.idOf(handle, ir.EntityOperation))
}

// Value is [Server.Operation] for a value.
func (s *Server) Value(handle uint32) ir.Value { return s.ctx.ValueAt(s.idOf(handle, ir.EntityValue)) }

// Handle returns the handle of an operation.
func (s *Server) Handle(op ir.Operation) uint32 { return s.opHandle(op) }

// Data returns what CmdNodeData would, without a copy.
func (s *Server) Data(node uint32) string {
	data, _ := dataOf(s.ctx.NodeAt(node))
	return data
}
