package server

import "github.com/mlirkit/mlirkit/bindings/wire"

func (s *Server) passes(command wire.Command) error { return s.apply(command) }
