"""A reader gets on, and reads the right rows, whatever another thread does in its context meanwhile.

The other thread is played by hooks, so that it acts at the worst moment every time.
"""

import threading

import pytest

from mlirkit import ir
from mlirkit._ir.graph import survey
from mlirkit.dialects import arith

SOURCE = """
%a = arith.constant 1 : i32
%b = arith.addi %a, %a : i32
scf.execute_region {
  scf.yield
}
"""


@pytest.fixture
def after_each_survey(monkeypatch):
    def install(action):
        read, calls = survey._read, iter(range(20))

        def hooked(*arguments):
            assert next(calls, None) is not None, "the reader is starved"
            found = read(*arguments)
            action()
            return found

        monkeypatch.setattr(survey, "_read", hooked)

    return install


def test_a_loop_advances_while_other_ir_is_built(context, after_each_survey):
    module, ip = ir.Module.parse(SOURCE), ir.InsertionPoint(ir.Module.create().body)
    body, index = module.body, ir.IndexType.get()
    after_each_survey(lambda: arith.constant(index, 1, ip=ip))
    assert [op.name for op in body] == ["arith.constant", "arith.addi", "scf.execute_region"]


def test_operands_are_read_while_other_ir_is_printed(context, after_each_survey):
    (constant, add, _), other, threads = ir.Module.parse(SOURCE).body, ir.Module.create(), []

    def print_elsewhere():
        if not any(thread.is_alive() for thread in threads):
            threads.append(threading.Thread(target=str, args=(other,)))
            threads[-1].start()
            threads[-1].join(0.1)  # it may be waiting for the reader

    str(other)
    after_each_survey(print_elsewhere)
    operands = list(add.operands)
    for thread in threads:
        thread.join()
    assert operands == [constant.result] * 2
