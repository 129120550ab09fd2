package parser_test

import (
	"testing"

	"github.com/mlirkit/mlirkit/core/internal/filetest"
)

func TestGoldenFiles(t *testing.T) { filetest.Run(t, "testdata") }
