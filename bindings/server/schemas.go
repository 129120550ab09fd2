package server

import "github.com/mlirkit/mlirkit/bindings/wire"

func (s *Server) schemas(command wire.Command) error { return s.apply(command) }
