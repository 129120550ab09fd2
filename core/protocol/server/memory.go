package server

import "github.com/mlirkit/mlirkit/core/ir"

// runOnCredit runs the deferred commands. Their host counts on them, so they may
// exceed the memory limit by an eighth. The refusal then comes after the last of
// them, as overdrawn, and none is dropped.
func (s *Server) runOnCredit() (overdrawn, err error) {
	c := s.ctx
	before := c.MemoryUsed()
	c.SetMemoryLimit(s.limit + s.limit/8)
	_, err = s.guard(s.runDeferred)
	c.SetMemoryLimit(s.limit)
	if used := c.MemoryUsed(); err == nil && s.limit > 0 && used > max(before, s.limit) {
		overdrawn = ir.Catch(func() error {
			c.Afford(0)
			return nil
		})
	}
	return overdrawn, err
}
