"""LLVM 19's names for what LLVM 22 calls otherwise."""

from ._bufferization_ops_gen import ToBufferOp, to_buffer

__all__ = ["ToMemrefOp", "to_memref"]

ToMemrefOp, to_memref = ToBufferOp, to_buffer
