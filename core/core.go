// Package core is MLIR in plain Go. It joins the IR of package ir, the syntax
// of package text and the shipped dialects.
package core

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/release"
	"github.com/mlirkit/mlirkit/core/text"
)

const (
	// Version is the version of mlirkit.
	Version = "0.1.0"

	// LLVMVersion is the release whose dialects and syntax mlirkit follows.
	LLVMVersion = "22.1"
)

// NewContext returns an empty context with the dialects of LLVM 22.
func NewContext() *ir.Context { return NewContextOf(release.Default) }

// NewContextOf returns an empty context with the dialects of a supported release.
func NewContextOf(r release.Release) *ir.Context {
	c := text.NewContext(r.Dialects())
	c.Release, c.Whereabouts = int(r), r.Elsewhere
	return c
}
