"""nvvm's builders of LLVM 19 to 21 whose operations LLVM 22 has merged into others. They build those."""

from __future__ import annotations

from typing import Any

from .. import ir
from .._ir.build.accessors import Operand
from ..dialects import nvvm


def mbarrier_arrive_expect_tx_shared(addr: Operand, txcount: Operand, **options: Any) -> ir.OpView:
    return nvvm.MBarrierArriveExpectTxOp(None, addr, txcount, **options)


def prefetch_tensormap(tma_descriptor: Operand, **options: Any) -> ir.OpView:
    return nvvm.prefetch(tma_descriptor, tensormap=True, **options)


def vote_ballot_sync(res: ir.Type, mask: Operand, pred: Operand, **options: Any) -> ir.OpResult:
    return nvvm.vote_sync(res, mask, pred, "ballot", **options)


def griddepcontrol_wait(**options: Any) -> ir.OpView:
    return nvvm.griddepcontrol("wait", **options)


def griddepcontrol_launch_dependents(**options: Any) -> ir.OpView:
    return nvvm.griddepcontrol("launch_dependents", **options)
