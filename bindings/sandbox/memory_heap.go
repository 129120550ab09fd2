//go:build !linux && !darwin

package sandbox

func reserve(int) []byte { return nil }
func commit([]byte) bool { return false }
func unreserve([]byte)   {}
