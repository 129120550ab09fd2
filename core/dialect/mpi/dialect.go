// Package mpi is the mpi dialect: calls of the Message Passing Interface.
package mpi

import (
	_ "embed"
)

// Schema is the text of the schema.
//
//go:embed mpi.schema
var Schema string

// Hooks returns none, since the schema states everything.
func Hooks() []any {
	return nil
}
