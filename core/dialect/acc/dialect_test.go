package acc_test

import (
	"testing"

	"github.com/mlirkit/mlirkit/core/internal/filetest"
)

func TestFiles(t *testing.T) { filetest.Run(t, "testdata") }
