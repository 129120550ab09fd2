package server

import "github.com/mlirkit/mlirkit/core/ir"

// These serve a front end that is linked with the server, as the Extism plugin is.

// Context returns the context of the current session. The caller may read and make
// types and attributes, but changes operations only through [Server.Run].
func (s *Server) Context() *ir.Context { return s.ctx }

// Entity returns the kind of what a handle names, or 0 if it names nothing.
func (s *Server) Entity(handle uint32) ir.Entity { return s.lookup(handle).kind }
