"""Ctrl-C, threads and forks."""

import contextlib
import itertools
import linecache
import multiprocessing
import os
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from mlirkit import ir
from mlirkit._ir.runtime import forks
from mlirkit.dialects import arith, func

PACKAGE = os.path.dirname(ir.__file__)


def interrupted(action, at, error=KeyboardInterrupt):
    """Run action, raising error before the at-th line of ours. Say whether that came."""
    lines = itertools.count()

    def trace(frame, event, argument):
        if not frame.f_code.co_filename.startswith(PACKAGE) or frame.f_code.co_name == "__del__":
            return None
        # CPython checks for signals at calls and loops, so never on these lines.
        if event == "line" and not is_uninterruptible(frame) and next(lines) == at:
            raise error
        return trace

    previous = sys.gettrace()
    sys.settrace(trace)
    try:
        action()
    except error:
        return True
    finally:
        sys.settrace(previous)
    return False


def is_uninterruptible(frame):
    line = linecache.getline(frame.f_code.co_filename, frame.f_lineno).strip()
    quiet = "try:", "self._busy = False", "with self._lock:", "with context._lock:", "anchor._closed = True"
    return line.startswith(quiet) or line.endswith("and so no Ctrl-C")


def start_function():
    module, f32 = ir.Module.create(), ir.F32Type.get()
    entry = func.FuncOp("f", ([f32], []), ip=ir.InsertionPoint(module.body)).add_entry_block()
    return module, entry, entry.arguments[0]


def test_ctrl_c_during_a_flush_applies_each_command_once(context):
    for at in itertools.count():
        module, entry, x = start_function()
        with ir.InsertionPoint(entry):
            arith.addf(arith.addf(x, x), x)
            came = interrupted(module.__str__, at)
            arith.mulf(x, x)
            func.return_([])
        assert [op.operation.name for op in entry] == ["arith.addf", "arith.addf", "arith.mulf", "func.return"]
        assert module.operation.verify()
        if not came:
            break
    assert at > 20


def test_ctrl_c_during_a_builder_call_builds_it_once_or_not_at_all(context):
    counts = set()
    for at in itertools.count():
        module, entry, x = start_function()
        with ir.InsertionPoint(entry):
            came = interrupted(lambda x=x, at=at: arith.constant(x.type, at + 0.5), at)
            func.return_([])
        assert module.operation.verify()
        counts.add(len(entry.operations) - 1)
        if not came:
            break
    assert counts == {0, 1}


@pytest.mark.parametrize("error", [KeyboardInterrupt, TimeoutError, SystemExit])
def test_a_signal_during_an_erase_leaves_handles_in_step(context, error):
    outcomes = set()
    for at in itertools.count():
        _, entry, x = start_function()
        with ir.InsertionPoint(entry):
            doomed = arith.addf(x, x)
            came = interrupted(doomed.owner.erase, at, error)
            try:
                arith.negf(doomed)
            except RuntimeError:
                assert len(entry.operations) == 0
                outcomes.add("erased")
            else:
                assert len(entry.operations) == 2
                outcomes.add("kept")
        if not came:
            break
    assert outcomes == {"erased", "kept"}


def test_a_signal_during_a_queued_erasure_leaves_handles_in_step(context):
    outcomes = set()
    for at in itertools.count():
        _, entry, x = start_function()
        arith.addf(x, x, ip=ir.InsertionPoint(entry))
        doomed = (op := entry.operations[0]).result
        list(entry)
        doomed.replace_all_uses_with(x)
        came = interrupted(op.erase, at)
        outcomes.add(is_kept := len(entry.operations))
        for use in lambda op=op: op.name, lambda doomed=doomed: arith.negf(doomed, ip=False):
            with contextlib.nullcontext() if is_kept else pytest.raises(RuntimeError, match="invalidated"):
                use()
        if not came:
            break
    assert outcomes == {0, 1}


def chain(length, context=None):
    with context or ir.Context(), ir.Location.unknown():
        module, entry, x = start_function()
        with ir.InsertionPoint(entry):
            for i in range(length):
                x = arith.addf(x, x)
                if i % 500 == 0:
                    assert x.owner.operation.name == "arith.addf"
            func.return_([])
        module.operation.verify()
        return str(module)


@pytest.mark.parametrize("shared", [False, True])
def test_threads(shared):
    context, interval = ir.Context() if shared else None, sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(4) as pool:
            texts = set(pool.map(lambda _: chain(5000, context), range(8)))
    finally:
        sys.setswitchinterval(interval)
    assert texts == {chain(5000)}


def test_a_busy_context_holds_up_no_other():
    busy = ir.Context()
    expected = chain(10, busy)
    with ThreadPoolExecutor(1) as pool, busy._lock:
        assert pool.submit(chain, 10).result(120) == expected


def test_scopes_belong_to_their_thread(context):
    seen = []
    thread = threading.Thread(target=lambda: seen.append(ir.Context.current))
    thread.start()
    thread.join()
    assert seen == [None]


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_forked_child_builds_and_reports_errors():
    expected = chain(10)
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(chain, (10,)).get(120) == expected
        with pytest.raises(ir.MLIRError, match="custom op 'nonsense' is unknown"):
            pool.apply_async(parse, ("nonsense",)).get(120)


def in_forked_child(check):
    """Return whether check is true in a child process, which may not hang."""
    child = multiprocessing.get_context("fork").Process(target=lambda: sys.exit(not check()))
    child.start()
    child.join(120)
    child.kill()
    return child.exitcode == 0


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
class TestForkAmongThreads:
    def test_a_context_that_another_thread_is_using_serves_the_child(self):
        shared, expected, stop = ir.Context(), chain(10), threading.Event()
        text = chain(3000)

        def work():
            while not stop.is_set():
                ir.Module.parse(text, shared)

        with ThreadPoolExecutor(1) as pool:
            working = pool.submit(work)
            try:
                assert all(in_forked_child(lambda: chain(10, shared) == expected) for _ in range(5))
            finally:
                stop.set()
            working.result()

    @pytest.mark.parametrize("busy", ["context", "compiler"])
    def test_a_thread_that_outlasts_the_wait_costs_the_child_only_its_context(self, busy, monkeypatch):
        monkeypatch.setattr(forks, "LONGEST_WAIT", 0)
        shared, holding, stop = ir.Context(), threading.Event(), threading.Event()
        expected = chain(10, shared)

        def hold():
            with shared._lock if busy == "context" else forks.starting:
                holding.set()
                stop.wait()

        def check():
            if busy == "context":
                with pytest.raises(RuntimeError, match="another thread was using it when this process was forked"):
                    chain(10, shared)
            contexts = [ir.Context() for _ in range(6)]  # more than there are idle instances
            return all(chain(10, context) == expected for context in contexts)

        with ThreadPoolExecutor(1) as pool:
            pool.submit(hold)
            holding.wait()
            try:
                assert in_forked_child(check)
            finally:
                stop.set()
        assert chain(10, shared) == expected


@pytest.mark.skipif(sys.platform == "emscripten", reason="needs processes")
def test_a_spawned_child_builds():
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        assert pool.apply_async(chain, (10,)).get(120) == chain(10)


def parse(text):
    ir.Module.parse(text, ir.Context())


def test_ctrl_c_while_an_operand_is_set_leaves_what_is_read_true(context):
    for at in itertools.count():
        _, entry, x = start_function()
        with ir.InsertionPoint(entry):
            y = arith.negf(x)
            op = arith.AddFOp(x, x)
        came = interrupted(lambda op=op, y=y: op.operands.__setitem__(1, y), at)
        assert list(op.operands) == [x, y if list(y.uses) else x]
        if not came:
            break
    assert op.rhs == y


def test_ctrl_c_while_uses_are_replaced_leaves_what_is_read_true(context):
    for at in itertools.count():
        _, entry, x = start_function()
        with ir.InsertionPoint(entry):
            arith.addf(x, arith.negf(x))
        negation, op = entry
        assert len(entry.operations) == len(list(op.operands))
        came = interrupted(lambda negation=negation, x=x: negation.result.replace_all_uses_with(x), at)
        assert list(op.operands) == [x, negation.result if list(negation.result.uses) else x]
        if not came:
            break
    assert op.rhs == x


def test_ctrl_c_while_a_type_is_set_leaves_what_is_read_true(context):
    index = ir.IndexType.get()
    for at in itertools.count():
        _, _, x = start_function()
        came = interrupted(lambda x=x: x.set_type(index), at)
        assert f"of type '{x.type}'" in str(x)
        if not came:
            break
    assert x.type == index


def test_ctrl_c_while_a_terminator_is_built_leaves_the_block_ended_or_empty(context):
    func.return_([])  # the first call runs other lines than the rest
    for at in itertools.count():
        _, entry, x = start_function()
        came = interrupted(lambda entry=entry: func.return_([], ip=ir.InsertionPoint(entry)), at)
        with pytest.raises(IndexError) if entry.operations else contextlib.nullcontext():
            arith.negf(x, ip=ir.InsertionPoint(entry))
        if not came:
            break


def aggregates(size):
    f32 = ir.F32Type.get()
    types = ir.RankedTensorType.get([size], f32), ir.MemRefType.get([size], f32)
    return ir.ArrayAttr.get([*map(ir.TypeAttr.get, types)])


@pytest.mark.parametrize("is_queued", [False, True])
def test_ctrl_c_while_types_and_arrays_are_made_leaves_what_is_remembered_true(is_queued):
    for at in itertools.count():
        with ir.Context():
            if is_queued:
                aggregates(1)
            came = interrupted(lambda: aggregates(2), at)
            assert aggregates(2) == ir.Attribute.parse("[tensor<2xf32>, memref<2xf32>]")
        if not came:
            break


def test_threads_that_share_a_context_stop_at_the_nesting_limit_and_do_not_lose_it():
    context, interval = ir.Context(), sys.getswitchinterval()

    def nest(size):
        with context, pytest.raises(RuntimeError, match=r"^nesting"):
            nested = aggregates(size)
            while True:
                nested = ir.ArrayAttr.get([nested])
        return str(nested)

    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(4) as pool:
            texts = list(pool.map(nest, range(8)))
    finally:
        sys.setswitchinterval(interval)
    assert texts == [f"{'[' * 254}tensor<{n}xf32>, memref<{n}xf32>{']' * 254}" for n in range(8)]


def test_dropping_ir_runs_no_python_in_which_ctrl_c_could_be_lost(context):
    held, calls = [ir.Module.create()], []
    context._flush()
    sys.setprofile(lambda frame, event, _: event == "call" and calls.append(frame.f_code.co_name))
    try:
        held.clear()
    finally:
        sys.setprofile(None)
    assert (calls, len(context._queue)) == ([], 8)
