# reference: mlir22
from mlir import ir
from mlir._mlir_libs._mlir import rewrite
from mlir.dialects import _arith_enum_gen, _ods_common, arith, cf, gpu, linalg, memref, scf
from mlir.extras import types as T

TEXT = """func.func @f(%c: i1, %m: memref<8xf32>) {
  %two = arith.constant 2 : index
  cf.cond_br %c, ^a, ^b
^a:
  return
^b:
  return
}"""

with ir.Context(), ir.Location.unknown():
    module = ir.Module.parse(TEXT)
    entry, first, second = module.body.operations[0].body.blocks
    two, branch = entry.operations
    condition, buffer = entry.arguments
    print(condition, two.result, ir.Value(condition), ir.OpResult(ir.Value(two.result)), sep="\n")

    reached = branch.successors[0]
    print(type(reached).__name__, reached.owner == branch, entry.successors[0].owner.operation.name)
    print(reached == first, first == reached, reached != first, reached == second, reached == branch.successors[0])
    print(len({reached, first}), [block == second for block in branch.successors], len(reached.operations))
    reached.add_argument(T.i8(), ir.Location.unknown())
    print(len(first.arguments), reached.arguments[0] == first.arguments[0], len(reached.predecessors))
    reached.erase_argument(0)
    first.operations[0].erase()
    with ir.InsertionPoint(reached):
        cf.br([], branch.successors[1])
    branch.successors[1] = reached
    print(module)

    for item in module, two.operation, condition, T.f32(), two.value, two.location, T.f32().typeid, module.context:
        assert type(item)._CAPICreate(item._CAPIPtr) == item

    print(ir._denseI64ArrayAttr([1, 2], None), ir._si8Attr(x=-1, context=None), ir._stringAttr("s", None))
    print(ir._indexListArrayAttr([[1], []], None), ir._memref_type_attr(buffer.type, None), ir._unitAttr(0, None))
    print(_arith_enum_gen._arith_cmpipredicateattr(arith.CmpIPredicate.ult, None))
    print(linalg._IteratorTypeArrayAttr([linalg.IteratorType.reduction], None), _ods_common._cext.rewrite is rewrite)
    for item in 3, ir.ShapedType.get_dynamic_size(), two.result, condition, None:
        print(memref._is_constant_int_like(item), memref._is_static_int_like(item), end=" ")
    print(scf._dispatch_index_op_fold_results([4, two])[1], linalg._get_op_result_or_value(two) == two.result)
    print(T.f32.__name__, T.i8.__name__, T.i.__name__, T._shaped(2, T.f32(), type_constructor=ir.VectorType.get))
    with ir.InsertionPoint(branch):
        print(gpu._convert_literal_to_constant(5), gpu._printf("%d", [two]), sep="\n")
        print(memref._generated_subview(T.memref(4, T.f32()), buffer, [], [], [], [0], [4], [1]))
