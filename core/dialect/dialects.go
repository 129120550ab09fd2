// Package dialect lists the dialects that mlirkit ships.
package dialect

import (
	"sync"

	"github.com/mlirkit/mlirkit/core/dialect/acc"
	"github.com/mlirkit/mlirkit/core/dialect/affine"
	"github.com/mlirkit/mlirkit/core/dialect/amdgpu"
	"github.com/mlirkit/mlirkit/core/dialect/amx"
	"github.com/mlirkit/mlirkit/core/dialect/arith"
	"github.com/mlirkit/mlirkit/core/dialect/armneon"
	"github.com/mlirkit/mlirkit/core/dialect/armsme"
	"github.com/mlirkit/mlirkit/core/dialect/armsve"
	"github.com/mlirkit/mlirkit/core/dialect/async"
	"github.com/mlirkit/mlirkit/core/dialect/bufferization"
	"github.com/mlirkit/mlirkit/core/dialect/builtin"
	"github.com/mlirkit/mlirkit/core/dialect/cf"
	"github.com/mlirkit/mlirkit/core/dialect/complex"
	"github.com/mlirkit/mlirkit/core/dialect/dlti"
	"github.com/mlirkit/mlirkit/core/dialect/emitc"
	"github.com/mlirkit/mlirkit/core/dialect/funcs"
	"github.com/mlirkit/mlirkit/core/dialect/gpu"
	"github.com/mlirkit/mlirkit/core/dialect/index"
	"github.com/mlirkit/mlirkit/core/dialect/irdl"
	"github.com/mlirkit/mlirkit/core/dialect/linalg"
	"github.com/mlirkit/mlirkit/core/dialect/llvm"
	"github.com/mlirkit/mlirkit/core/dialect/math"
	"github.com/mlirkit/mlirkit/core/dialect/memref"
	"github.com/mlirkit/mlirkit/core/dialect/mlprogram"
	"github.com/mlirkit/mlirkit/core/dialect/mpi"
	"github.com/mlirkit/mlirkit/core/dialect/nvgpu"
	"github.com/mlirkit/mlirkit/core/dialect/nvvm"
	"github.com/mlirkit/mlirkit/core/dialect/omp"
	"github.com/mlirkit/mlirkit/core/dialect/pdl"
	"github.com/mlirkit/mlirkit/core/dialect/pdlinterp"
	"github.com/mlirkit/mlirkit/core/dialect/ptr"
	"github.com/mlirkit/mlirkit/core/dialect/quant"
	"github.com/mlirkit/mlirkit/core/dialect/rocdl"
	"github.com/mlirkit/mlirkit/core/dialect/scf"
	"github.com/mlirkit/mlirkit/core/dialect/shape"
	"github.com/mlirkit/mlirkit/core/dialect/shard"
	"github.com/mlirkit/mlirkit/core/dialect/smt"
	"github.com/mlirkit/mlirkit/core/dialect/sparsetensor"
	"github.com/mlirkit/mlirkit/core/dialect/spirv"
	"github.com/mlirkit/mlirkit/core/dialect/tensor"
	"github.com/mlirkit/mlirkit/core/dialect/tosa"
	"github.com/mlirkit/mlirkit/core/dialect/transform"
	"github.com/mlirkit/mlirkit/core/dialect/ub"
	"github.com/mlirkit/mlirkit/core/dialect/vector"
	"github.com/mlirkit/mlirkit/core/dialect/wasmssa"
	"github.com/mlirkit/mlirkit/core/dialect/x86vector"
	"github.com/mlirkit/mlirkit/core/dialect/xegpu"
	"github.com/mlirkit/mlirkit/core/dialect/xevm"
	"github.com/mlirkit/mlirkit/core/ir"
)

var shipped struct {
	once     sync.Once
	dialects []*ir.Dialect
}

// All returns the shipped dialects, sorted by name. Contexts share them, and with
// them each schema entry once it is decoded, so the caller must not change them.
//
// Those that few programs use are lazy. Their packages have no variable with a computed
// initial value, so none of their code runs, or need be compiled, until they are used.
func All() []*ir.Dialect {
	shipped.once.Do(func() {
		shipped.dialects = []*ir.Dialect{
			ir.LazyDialect("acc", acc.Schema, acc.Hooks),
			affine.Dialect(),
			amdgpu.Dialect(),
			ir.LazyDialect("amx", amx.Schema, amx.Hooks),
			arith.Dialect(),
			ir.LazyDialect("arm_neon", armneon.Schema, armneon.Hooks),
			ir.LazyDialect("arm_sme", armsme.Schema, armsme.Hooks),
			ir.LazyDialect("arm_sve", armsve.Schema, armsve.Hooks),
			ir.LazyDialect("async", async.Schema, async.Hooks),
			bufferization.Dialect(),
			builtin.Dialect(),
			cf.Dialect(),
			complex.Dialect(),
			dlti.Dialect(),
			ir.LazyDialect("emitc", emitc.Schema, emitc.Hooks),
			funcs.Dialect(),
			gpu.Dialect(),
			index.Dialect(),
			ir.LazyDialect("irdl", irdl.Schema, irdl.Hooks),
			linalg.Dialect(),
			llvm.Dialect(),
			math.Dialect(),
			memref.Dialect(),
			ir.LazyDialect("ml_program", mlprogram.Schema, mlprogram.Hooks),
			ir.LazyDialect("mpi", mpi.Schema, mpi.Hooks),
			nvgpu.Dialect(),
			nvvm.Dialect(),
			ir.LazyDialect("omp", omp.Schema, omp.Hooks),
			ir.LazyDialect("pdl", pdl.Schema, pdl.Hooks),
			ir.LazyDialect("pdl_interp", pdlinterp.Schema, pdlinterp.Hooks),
			ir.LazyDialect("ptr", ptr.Schema, ptr.Hooks),
			ir.LazyDialect("quant", quant.Schema, quant.Hooks),
			rocdl.Dialect(),
			scf.Dialect(),
			shape.Dialect(),
			ir.LazyDialect("shard", shard.Schema, shard.Hooks),
			ir.LazyDialect("smt", smt.Schema, smt.Hooks),
			ir.LazyDialect("sparse_tensor", sparsetensor.Schema, sparsetensor.Hooks),
			ir.LazyDialect("spirv", spirv.Schema, spirv.Hooks),
			tensor.Dialect(),
			ir.LazyDialect("tosa", tosa.Schema, tosa.Hooks),
			ir.LazyDialect("transform", transform.Schema, transform.Hooks),
			ub.Dialect(),
			vector.Dialect(),
			ir.LazyDialect("wasmssa", wasmssa.Schema, wasmssa.Hooks),
			ir.LazyDialect("x86vector", x86vector.Schema, x86vector.Hooks),
			xegpu.Dialect(),
			xevm.Dialect(),
		}
	})
	return shipped.dialects
}
