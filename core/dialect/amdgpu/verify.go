package amdgpu

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

func opCheck(name string) verify.Check {
	switch name {
	case "amdgpu.packed_trunc_2xfp8", "amdgpu.packed_stoch_round_fp8", "amdgpu.packed_scaled_trunc":
		return verifyPacking
	case "amdgpu.scaled_ext_packed_matrix":
		return verifyScaledExtension
	case "amdgpu.dpp":
		return verifyDPP
	case "amdgpu.permlane_swap":
		return verifyPermlaneSwap
	case "amdgpu.fat_raw_buffer_cast":
		return verifyBufferCast
	case "amdgpu.raw_buffer_load", "amdgpu.raw_buffer_store", "amdgpu.raw_buffer_atomic_cmpswap",
		"amdgpu.raw_buffer_atomic_fadd", "amdgpu.raw_buffer_atomic_fmax",
		"amdgpu.raw_buffer_atomic_smax", "amdgpu.raw_buffer_atomic_umin":
		return verifyBufferAccess
	case "amdgpu.gather_to_lds":
		return verifyGather
	case "amdgpu.transpose_load":
		return verifyTransposeLoad
	case "amdgpu.make_dma_base", "amdgpu.make_gather_dma_base":
		return verifyDMABase
	case "amdgpu.make_dma_descriptor":
		return verifyDMADescriptor
	case "amdgpu.make_gather_dma_descriptor":
		return verifyGatherDescriptor
	case "amdgpu.mfma":
		return verifyMFMA
	case "amdgpu.sparse_mfma":
		return verifySparseMFMA
	case "amdgpu.wmma":
		return verifyWMMA
	case "amdgpu.scaled_wmma":
		return verifyScaledWMMA
	}
	return nil
}

func nodeCheck(name string) verify.NodeCheck {
	if name == "amdgpu.tdm_gather_base" {
		return verifyGatherBase
	}
	return nil
}

// widthOf returns the bits of an integer or a float, and 0 for any other type.
func widthOf(t ir.Type) int64 {
	if !t.IsIntOrFloat() {
		return 0
	}
	return int64(t.Width())
}

// unsignedAttr reads an i32 attribute as the instruction does.
func unsignedAttr(op ir.Operation, name string) uint32 { return uint32(op.AttrOrDefault(name).Int()) }
