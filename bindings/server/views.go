package server

import "github.com/mlirkit/mlirkit/bindings/wire"

func (s *Server) view(command wire.Command) error { return s.apply(command) }
