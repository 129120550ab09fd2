module github.com/mlirkit/mlirkit

go 1.26

require (
	github.com/goccy/go-json v0.10.6
	github.com/tetratelabs/wazero v1.12.0
)

require golang.org/x/sys v0.44.0 // indirect
