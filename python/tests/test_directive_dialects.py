"""OpenMP and OpenACC, built from Python."""

import pytest

from mlirkit import ir
from mlirkit.dialects import func, openacc, openmp

pytestmark = pytest.mark.usefixtures("context")

T = ir.Type.parse


def test_a_worksharing_loop(reference):
    module, i32 = ir.Module.create(), T("i32")
    with ir.InsertionPoint(module.body), ir.InsertionPoint(func.FuncOp("f", ([i32], [])).add_entry_block()) as entry:
        [n] = entry.block.arguments
        parallel = openmp.ParallelOp([], [], [], [], num_threads=n, proc_bind_kind=openmp.ClauseProcBindKind.Close)
        with ir.InsertionPoint(parallel.region.blocks.append()):
            with ir.InsertionPoint(openmp.WsloopOp([], [], [], [], [], [], nowait=True).region.blocks.append()):
                with ir.InsertionPoint(openmp.LoopNestOp([n], [n], [n]).region.blocks.append(i32)):
                    openmp.yield_([])
            openmp.terminator()
        func.return_([])
    reference.check("worksharing", str(module))


def test_a_data_region(reference):
    module, buffer = ir.Module.create(), T("memref<4xf32>")
    with ir.InsertionPoint(module.body), ir.InsertionPoint(func.FuncOp("f", ([buffer], [])).add_entry_block()) as entry:
        copy = openacc.copyin(
            buffer, entry.block.arguments[0], T("f32"), [], [], data_clause=openacc.DataClause.acc_copy
        )
        with ir.InsertionPoint(openacc.DataOp([], [], [copy]).region.blocks.append()):
            openacc.terminator()
        func.return_([])
    reference.check("data", str(module))
