//go:build linux || darwin

package sandbox

import "syscall"

// reserve returns addresses that may not be used until they are committed, or nil.
func reserve(size int) []byte {
	space, _ := syscall.Mmap(-1, 0, size, syscall.PROT_NONE, syscall.MAP_PRIVATE|syscall.MAP_ANON)
	return space
}

func commit(part []byte) bool {
	return len(part) == 0 || syscall.Mprotect(part, syscall.PROT_READ|syscall.PROT_WRITE) == nil
}

func unreserve(space []byte) { _ = syscall.Munmap(space) }
