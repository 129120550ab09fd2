//go:build !unix

package sandbox

// isPrivate trusts the access lists that a folder inherits, as it does in a user's profile.
func isPrivate(string) bool { return true }
