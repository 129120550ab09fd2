"""The hand-written layers of builtin, arith, func, scf, tensor, memref and affine."""

from array import array

import pytest
from functions import in_function

from mlirkit import ir
from mlirkit.dialects import affine, arith, builtin, func, memref, scf, tensor

pytestmark = pytest.mark.usefixtures("context")

T = ir.Type.parse


def test_modules(reference):
    outer = builtin.ModuleOp()
    with ir.InsertionPoint(outer.body):

        @builtin.module(sym_name="named", attrs={"test.flag": ir.UnitAttr.get()})
        def named():
            @builtin.module
            def bare():
                pass

    assert named.attributes["sym_name"].value == "named"
    reference.check("modules", outer)


def test_constants(reference):
    def build(v):
        assert arith.ConstantOp(T("i8"), -3).literal_value == -3
        assert arith.ConstantOp(T("f64"), 0.25).literal_value == 0.25
        assert arith.ConstantOp.create_index(7).type == T("index")
        arith.constant(T("i1"), True)
        arith.constant(T("i32"), ir.IntegerAttr.get(T("i32"), 9))
        arith.constant(ir.FloatAttr.get(T("f16"), 1.5), None)
        arith.constant(T("tensor<2xi32>"), array("i", [1, 2]))
        floats = arith.ConstantOp(T("vector<2xf64>"), array("d", [1, 2]))
        with pytest.raises(ValueError, match="only integer and float"):
            _ = floats.literal_value
        with pytest.raises(ValueError, match=r"Mismatching array element \(32\) and type \(64\)"):
            arith.constant(T("tensor<1xf64>"), array("f", [1]))
        with pytest.raises(ValueError, match="Unsupported typecode"):
            arith.constant(T("tensor<1xi8>"), array("b", [1]))

    reference.check("constants", in_function(build)[0])


def test_functions_and_calls(reference):
    f32, module = T("f32"), ir.Module.create()
    with ir.InsertionPoint(module.body):
        outside = func.FuncOp("outside", ([f32], [f32]), visibility="private")
        assert (outside.name.value, outside.visibility.value, outside.is_external) == ("outside", "private", True)
        assert (str(outside.type), str(outside.arg_attrs)) == ("(f32) -> f32", "[{}]")
        outside.arg_attrs = [ir.DictAttr.get({"test.in": ir.UnitAttr.get()})]
        outside.result_attrs = ir.ArrayAttr.get([ir.DictAttr.get({"test.out": ir.UnitAttr.get()})])
        with pytest.raises(IndexError, match="does not have a body"):
            _ = outside.arguments

        @func.FuncOp.from_py_func(f32)
        def pair(x):
            return x, func.CallOp(outside, [x]).result

        @func.func(f32, results=[f32], name="renamed")
        def explicit(x, func_op):
            assert func_op.name.value == "renamed"
            func.ReturnOp([pair(x)[1]])

        def body(op):
            func.ReturnOp(func.CallOp([f32], "outside", [explicit(op.arguments[0])]))

        main = func.FuncOp("main", outside.type, body_builder=body)
        with pytest.raises(IndexError, match="already has an entry block"):
            main.add_entry_block()
        for arguments in (outside, "f"), (outside, [], []), ([f32], []):
            with pytest.raises(ValueError, match="when constructing a call"):
                func.CallOp(*arguments)
    assert str(pair.func_op.type) == "(f32) -> (f32, f32)"
    reference.check("functions", module)


def test_loops(reference):
    def build(v):
        n, x = v("i32"), v("f32")
        loop = scf.ForOp(n, n, n, [x])
        assert (loop.induction_variable.type, loop.upperBound, list(loop.initArgs)) == (n.type, n, [x])
        scf.YieldOp(loop.inner_iter_args, ip=ir.InsertionPoint(loop.body))
        for i in scf.for_(4):
            for _, total, result in scf.for_(i, 8, 2, [x]):
                assert result.type == x.type
                scf.yield_([arith.addf(total, x)])
            for _, (a, b), results in scf.for_(1, i, iter_args=[x, n]):
                assert len(results) == 2
                scf.yield_([a, b])
            scf.yield_([])
        with pytest.raises(ValueError, match="must be int"):
            next(scf.for_(0.5, 2))
        forall = scf.ForallOp([0, 0], [v("index"), 8], [1, 2], [v("tensor<8xf32>")])
        assert (forall.rank, len(forall.induction_variables), len(forall.inner_iter_args)) == (2, 2, 1)
        assert forall.terminator() == forall.terminator()

    reference.check("loops", in_function(build)[0])


def test_branches(reference):
    def build(v):
        condition, x = v("i1"), v("i32")
        single = scf.IfOp(condition)
        assert single.else_block is None
        scf.YieldOp([], ip=ir.InsertionPoint(single.then_block))
        both = scf.IfOp(condition, [x.type], has_else=True)
        for block in both.then_block, both.else_block:
            scf.YieldOp([x], ip=ir.InsertionPoint(block))
        chosen = scf.index_switch(
            [x.type],
            v("index"),
            [2, 5],
            lambda op, position, case: scf.yield_([arith.constant(x.type, 10 * case + position)]),
            lambda op: scf.yield_([x]),
        )
        assert len(chosen.owner.case_blocks) == len(chosen.owner.case_regions) == 2

    reference.check("branches", in_function(build)[0])


def test_differs_if_takes_the_keyword_of_llvm_19():
    assert in_function(lambda v: scf.IfOp(v("i1"), hasElse=True))[1].else_block is not None


def test_tensors(reference):
    index = T("index")

    def build(v):
        n = v("index")
        assert str(tensor.EmptyOp([2, n], T("f32")).result.type) == "tensor<2x?xf32>"
        tensor.empty([], T("i8"), encoding=ir.StringAttr.get("packed"))
        with pytest.raises(TypeError, match=r"'sizes'.*tensor\.empty"):
            tensor.empty([2.0], T("i8"))

        @tensor.generate(T("tensor<?x3xindex>"), [n])
        def sums(i: index, j: index):
            return arith.addi(i, j)

    reference.check("tensors", in_function(build)[0])


def test_subviews(reference):
    def build(v):
        source, n = v("memref<8x16xf32>"), v("index")
        memref.subview(source, [0, 0], [4, 16], [1, 1])
        memref.subview(source, [1, arith.constant(T("index"), 2)], [3, 4], [2, 1])
        memref.subview(source, [n, 0], [1, 4], [1, 1])
        memref.subview(source, [0, 0], [n, 4], [1, 1], result_type=T("memref<?x4xf32, strided<[16, 1]>>"))
        with pytest.raises(ValueError, match="requires explicit result type"):
            memref.subview(source, [0, 0], [n, 4], [1, 1])

    reference.check("subviews", in_function(build)[0])


def test_affine_loops_and_conditions(reference):
    def build(v):
        n, x = v("index"), v("f32")
        for i, total in affine.for_(0, n, 2, [x]):
            branch = affine.AffineIfOp(
                ir.IntegerSet.get(1, 0, [ir.AffineDimExpr.get(0) - 4], [False]), cond_operands=[i]
            )
            affine.yield_([], ip=ir.InsertionPoint(branch.then_block))
            affine.yield_([total])
        upper = ir.AffineMap.get(0, 1, [ir.AffineSymbolExpr.get(0) * 2])
        affine.yield_([], ip=ir.InsertionPoint(affine.AffineForOp(1, upper, upper_bound_operands=[n]).body))
        with pytest.raises(ValueError, match="Wrong number of upper bound operands"):
            affine.AffineForOp(1, upper)

    reference.check("affine", in_function(build)[0])
