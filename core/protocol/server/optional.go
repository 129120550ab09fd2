package server

import "github.com/mlirkit/mlirkit/core/protocol"

// optional holds what answers the commands that a server may lack. Nothing else refers to those
// functions, so the linker drops them with the methods that enable them.
type optional struct {
	forPasses, forPatterns, forRunning, forDriver func(*Server, protocol.Command) error
}

// EnableRewriting makes s run passes and patterns.
func (s *Server) EnableRewriting() { s.forPasses, s.forPatterns = (*Server).passes, (*Server).patterns }

// EnableRunning makes s compile IR, and prepare it for running.
func (s *Server) EnableRunning() { s.forRunning = (*Server).exec }

func (s *Server) ifEnabled(answer func(*Server, protocol.Command) error, command protocol.Command) error {
	if answer == nil {
		return protocol.Malformed("this program is linked without the code for that command")
	}
	return answer(s, command)
}
