// Package armneon is the arm_neon dialect: instructions of Arm's fixed-length vectors.
package armneon

import _ "embed"

// Schema is the text of the schema.
//
//go:embed arm_neon.schema
var Schema string

// Hooks returns nothing, since the schema states all.
func Hooks() []any { return nil }
