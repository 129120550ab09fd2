// Package core is MLIR in plain Go. It joins the IR of package ir, the syntax
// of package text and the shipped dialects.
package core

import (
	"github.com/mlirkit/mlirkit/core/dialect"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text"
)

const (
	// Version is the version of mlirkit.
	Version = "0.1.0"

	// LLVMVersion is the release whose dialects and syntax mlirkit follows.
	LLVMVersion = "22.1"
)

// NewContext returns an empty context with all shipped dialects.
func NewContext() *ir.Context { return text.NewContext(dialect.All()) }
