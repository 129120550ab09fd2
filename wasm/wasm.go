// Package wasm holds mlirkit.wasm, the core as a WebAssembly module.
//
// Most programs use it through package sandbox. docs/protocol.md says how to
// drive it from any other host.
package wasm

import _ "embed"

//go:embed mlirkit.wasm
var module string

// Module returns a copy of mlirkit.wasm.
func Module() []byte { return []byte(module) }

// Contents returns mlirkit.wasm without copying it.
func Contents() string { return module }
