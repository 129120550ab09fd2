import pytest
from functions import fill_function, in_function, names_in

from mlirkit import ir
from mlirkit.dialects import _gpu_ops_gen, arith, func, gpu

pytestmark = pytest.mark.usefixtures("context")

TOKEN, SPARSE, DENSE = "!gpu.async.token", "!gpu.sparse.spmat_handle", "!gpu.sparse.dntensor_handle"
GEMM, FLOATS, INDICES = "!gpu.sparse.spgemmop_handle", "memref<?xf32>", "memref<?xindex>"
A, B, C = (f'!gpu.mma_matrix<16x16xf16, "{role}Op">' for role in "ABC")
T = ir.Type.parse
KERNEL = ["kernels", "kernel"]


def many(v, *types):
    return [v(text) for text in types]


def after(v):
    """The token type and the dependencies that asynchronous operations start with."""
    return T(TOKEN), [v(TOKEN)]


def sizes(v, count):
    return many(v, *["index"] * count)


def launch_with_block(v):
    token = gpu.launch(*after(v), *sizes(v, 6), dynamic_shared_memory_size=v("i32"))
    with ir.InsertionPoint(token.owner.regions[0].blocks.append(*[T("index")] * 12)):
        gpu.terminator()


def reduction_with_body(v):
    total = gpu.all_reduce(v("f32"))
    block = total.owner.regions[0].blocks.append(T("f32"), T("f32"))
    with ir.InsertionPoint(block):
        gpu.yield_([arith.addf(*block.arguments)])


def along(name, dimension):
    return lambda v: getattr(gpu, name)(gpu.Dimension[dimension], upper_bound=64)


def compressed(name, counts, *buffers):
    return lambda v: getattr(gpu, name)(T(SPARSE), *after(v), *sizes(v, counts), *many(v, *buffers, FLOATS))


IN_KERNEL = {
    "all_reduce": lambda v: gpu.all_reduce(v("f32"), op=gpu.AllReduceOperation.ADD, uniform=True),
    "barrier": lambda v: gpu.barrier(),
    "block_dim": along("block_dim", "x"),
    "block_id": along("block_id", "y"),
    "cluster_block_id": along("cluster_block_id", "z"),
    "cluster_dim": along("cluster_dim", "x"),
    "cluster_dim_blocks": along("cluster_dim_blocks", "y"),
    "cluster_id": along("cluster_id", "z"),
    "dynamic_shared_memory": lambda v: gpu.dynamic_shared_memory(T("memref<?xi8, #gpu.address_space<workgroup>>")),
    "func": lambda v: None,
    "global_id": along("global_id", "x"),
    "grid_dim": along("grid_dim", "y"),
    "lane_id": lambda v: gpu.lane_id(upper_bound=32),
    "module": lambda v: None,
    "num_subgroups": lambda v: gpu.num_subgroups(),
    "printf": lambda v: gpu.printf("%d and %f\n", many(v, "i32", "f32")),
    "return": lambda v: None,
    "shuffle": lambda v: gpu.shuffle(*many(v, "f32", "i32", "i32"), gpu.ShuffleMode.XOR),
    "subgroup_id": lambda v: gpu.subgroup_id(),
    "subgroup_mma_compute": lambda v: gpu.subgroup_mma_compute(*many(v, A, B, C), a_transpose=True),
    "subgroup_mma_constant_matrix": lambda v: gpu.subgroup_mma_constant_matrix(T(C), v("f16")),
    "subgroup_mma_elementwise": lambda v: gpu.subgroup_mma_elementwise(T(C), many(v, C, C), gpu.MMAElementwiseOp.ADDF),
    "subgroup_mma_load_matrix": lambda v: gpu.subgroup_mma_load_matrix(T(A), v("memref<32x32xf16>"), sizes(v, 2), 32),
    "subgroup_mma_store_matrix": lambda v: gpu.subgroup_mma_store_matrix(
        v(C), v("memref<32x32xf16>"), sizes(v, 2), 32, transpose=True
    ),
    "subgroup_reduce": lambda v: gpu.subgroup_reduce(v("i32"), gpu.AllReduceOperation.MAXSI),
    "subgroup_size": lambda v: gpu.subgroup_size(),
    "thread_id": along("thread_id", "z"),
    "yield": reduction_with_body,
}

ON_HOST = {
    "alloc": lambda v: gpu.alloc(T(FLOATS), *after(v), sizes(v, 1), []),
    "binary": lambda v: gpu.binary("blob", ir.Attribute.parse('[#gpu.object<#nvvm.target, "code">]'), ip=top()),
    "create_2to4_spmat": lambda v: gpu.create_2to4_spmat(
        T(SPARSE), *after(v), *sizes(v, 2), v(FLOATS), prune_flag=gpu.Prune2To4SpMatFlag.PRUNE_ONLY
    ),
    "create_bsr": compressed("create_bsr", 5, INDICES, INDICES),
    "create_coo": compressed("create_coo", 3, INDICES, INDICES),
    "create_coo_aos": compressed("create_coo_aos", 3, INDICES),
    "create_csc": compressed("create_csc", 3, INDICES, INDICES),
    "create_csr": compressed("create_csr", 3, INDICES, INDICES),
    "create_dn_tensor": lambda v: gpu.create_dn_tensor(T(DENSE), *after(v), v(FLOATS), sizes(v, 2)),
    "dealloc": lambda v: gpu.dealloc(None, [], v(FLOATS)),
    "destroy_dn_tensor": lambda v: gpu.destroy_dn_tensor(*after(v), v(DENSE)),
    "destroy_sp_mat": lambda v: gpu.destroy_sp_mat(*after(v), v(SPARSE)),
    "host_register": lambda v: gpu.host_register(v("memref<*xf32>")),
    "host_unregister": lambda v: gpu.host_unregister(v("memref<*xf32>")),
    "launch": launch_with_block,
    "launch_func": lambda v: gpu.launch_func(*after(v), KERNEL, *sizes(v, 6), []),
    "memcpy": lambda v: gpu.memcpy(*after(v), *many(v, FLOATS, FLOATS)),
    "memset": lambda v: gpu.memset(*after(v), *many(v, FLOATS, "f32")),
    "sddmm": lambda v: gpu.sddmm(*after(v), *many(v, DENSE, DENSE, SPARSE), T("f32"), v(FLOATS)),
    "sddmm_buffer_size": lambda v: gpu.sddmm_buffer_size(
        T("index"), *after(v), *many(v, DENSE, DENSE, SPARSE), T("f32"), mode_b=gpu.TransposeMode.TRANSPOSE
    ),
    "set_csr_pointers": lambda v: gpu.set_csr_pointers(*after(v), *many(v, SPARSE, INDICES, INDICES, FLOATS)),
    "set_default_device": lambda v: gpu.set_default_device(v("i32")),
    "spgemm_copy": lambda v: gpu.spgemm_copy(*after(v), *many(v, GEMM, SPARSE, SPARSE, SPARSE), T("f32")),
    "spgemm_create_descr": lambda v: gpu.spgemm_create_descr(T(GEMM), *after(v)),
    "spgemm_destroy_descr": lambda v: gpu.spgemm_destroy_descr(*after(v), v(GEMM)),
    "spgemm_work_estimation_or_compute": lambda v: gpu.spgemm_work_estimation_or_compute(
        T("index"),
        *after(v),
        *many(v, GEMM, SPARSE, SPARSE, SPARSE),
        T("f32"),
        *many(v, "index", FLOATS),
        gpu.SpGEMMWorkEstimationOrComputeKind.COMPUTE,
    ),
    "spmat_get_size": lambda v: gpu.spmat_get_size(*[T("index")] * 3, *after(v), v(SPARSE)),
    "spmm": lambda v: gpu.spmm(*after(v), *many(v, SPARSE, DENSE, DENSE), T("f32"), many(v, FLOATS, FLOATS)),
    "spmm_buffer_size": lambda v: gpu.spmm_buffer_size(
        [T("index")] * 2, *after(v), *many(v, SPARSE, DENSE, DENSE), T("f32")
    ),
    "spmv": lambda v: gpu.spmv(*after(v), *many(v, SPARSE, DENSE, DENSE), T("f32"), v(FLOATS)),
    "spmv_buffer_size": lambda v: gpu.spmv_buffer_size(T("index"), *after(v), *many(v, SPARSE, DENSE, DENSE), T("f32")),
    "terminator": launch_with_block,
    "wait": lambda v: gpu.wait(None, [gpu.wait(*after(v))]),
}

SINCE_LLVM_19 = {
    "rotate": lambda v: gpu.rotate(v("f32"), 1, 16),
    "subgroup_broadcast": lambda v: gpu.subgroup_broadcast(v("f32"), gpu.BroadcastType.specific_lane, lane=v("i32")),
    "subgroup_mma_extract_thread_local": lambda v: gpu.subgroup_mma_extract_thread_local(v(A), sizes(v, 1)),
    "subgroup_mma_insert_thread_local": lambda v: gpu.subgroup_mma_insert_thread_local(
        T(A), v("f16"), v(A), sizes(v, 1)
    ),
    "warp_execute_on_lane_0": lambda v: gpu.yield_(
        [], ip=ir.InsertionPoint(gpu.warp_execute_on_lane_0([], v("index"), 32, []).warpRegion.blocks.append())
    ),
}


def top():
    """The start of the module around the function being built."""
    return ir.InsertionPoint.at_block_begin(ir.InsertionPoint.current.block.owner.operation.parent.regions[0].blocks[0])


def program(kernel=lambda v: None, host=None):
    """Return a module with a kernel, and a function on the host if there is one, built as with LLVM 19."""
    module = ir.Module.create()
    module.operation.attributes["gpu.container_module"] = ir.UnitAttr.get()
    with ir.InsertionPoint(module.body):
        with ir.InsertionPoint(gpu.module("kernels").regions[0].blocks.append()):
            function = gpu.func(ir.TypeAttr.get(ir.FunctionType.get([], []))).opview
            function.attributes["sym_name"] = ir.StringAttr.get("kernel")
            function.attributes["gpu.kernel"] = ir.UnitAttr.get()
            fill_function(function, kernel, gpu.return_)
            gpu.module_end()
        if host:
            fill_function(func.FuncOp("host", ([], [])), host, func.ReturnOp)
    return module


def test_every_operation_is_covered():
    names = {getattr(gpu, name).OPERATION_NAME for name in _gpu_ops_gen.__all__ if name[0].isupper()}
    assert names == {f"gpu.{name}" for name in IN_KERNEL | ON_HOST | SINCE_LLVM_19}
    assert len([*IN_KERNEL, *ON_HOST, "module_end"]) == 62


@pytest.mark.parametrize("name", IN_KERNEL | ON_HOST | SINCE_LLVM_19)
def test_operation(reference, name):
    module = program(host=ON_HOST[name]) if name in ON_HOST else program((IN_KERNEL | SINCE_LLVM_19)[name])
    assert f"gpu.{name}" in names_in(module)
    reference.check(name, module)


def test_module_end_adds_nothing(reference):
    module = ir.Module.create()
    block = gpu.GPUModuleOp("kernels", ip=ir.InsertionPoint(module.body)).bodyRegion.blocks.append()
    with pytest.raises(ValueError, match="no terminator"):
        ir.InsertionPoint.at_block_terminator(block)
    end = gpu.ModuleEndOp(ip=ir.InsertionPoint(block))
    assert (end.name, len(end.results), len(end.operands), end.verify()) == ("gpu.module_end", 0, 0, True)
    with ir.InsertionPoint.at_block_terminator(block):
        gpu.GPUFuncOp(ir.FunctionType.get([], []), "late", body_builder=lambda op: gpu.return_([]))
    reference.check("module_end", module)


def test_the_forms_of_llvm_22(reference):
    def build(v):
        token, size = gpu.wait(), v("index")
        assert gpu.wait([token]).type == gpu.wait(async_dependencies=[token]).type == gpu.AsyncTokenType.get()

        @gpu.launch((1, 2, size), (4, 1, 1))
        def blocking(*ids):
            assert len(ids) == 12
            gpu.printf("%d %d", ids[0], ids[3])
            gpu.printf("%d", ids[1])
            gpu.printf("done")

        assert isinstance(blocking, ir.Operation)
        op = gpu.LaunchOp(grid_size=[size] * 3, block_size=[size] * 3, async_dependencies=[token])
        gpu.terminator(ip=ir.InsertionPoint(op.body.blocks[0]))
        done = gpu.launch_func(KERNEL, (1, 1, 1), [size] * 3, async_dependencies=[op.asyncToken])
        assert isinstance(done, ir.OpResult)
        assert isinstance(gpu.launch_func(KERNEL, [size] * 3, [size] * 3), gpu.LaunchFuncOp)
        gpu.LaunchFuncOp(KERNEL, [size] * 3, [size] * 3, dynamic_shared_memory_size=v("i32"))

    module = ir.Module.parse(
        "module attributes {gpu.container_module} { gpu.module @kernels { gpu.func @kernel() kernel { gpu.return } } }"
    )
    with ir.InsertionPoint(module.body):
        fill_function(func.FuncOp("host", ([], [])), build, func.ReturnOp)
    reference.check("forms of 22", module)


def test_the_forms_of_llvm_19_by_keyword(reference):
    def build(v):
        n = v("index")
        snake = {f"{what}_size_{axis}": n for what in ("grid", "block") for axis in "xyz"}
        camel = {f"{what}Size{axis}": n for what in ("grid", "block", "cluster") for axis in "XYZ"}
        gpu.wait(async_token=None, async_dependencies=[gpu.wait(T(TOKEN), async_dependencies=[])])
        gpu.wait(None, async_dependencies=[])
        gpu.launch_func(async_token=None, async_dependencies=[], kernel=KERNEL, kernel_operands=[], **snake)
        gpu.LaunchFuncOp(asyncToken=None, asyncDependencies=[], kernel=KERNEL, kernelOperands=[], **camel)
        for op, count in (gpu.launch(None, [], **snake), 12), (gpu.LaunchOp(None, [], **camel), 18):
            with ir.InsertionPoint(op.body.blocks.append(*[T("index")] * count)):
                gpu.printf(format="%d", args=[n])
                gpu.terminator()

    reference.check("forms of 19", program(host=build))


def test_functions(reference):
    f32 = ir.F32Type.get()
    module = ir.Module.create()
    with ir.InsertionPoint(gpu.module("kernels", ip=ir.InsertionPoint(module.body)).bodyRegion.blocks.append()):
        op = gpu.GPUFuncOp(ir.FunctionType.get([f32], []), "plain", kernel=True, known_block_size=[8, 1, 1])
        assert (op.name.value, op.is_kernel, op.arguments) == ("plain", True, [f32])
        with pytest.raises(RuntimeError, match="does not exist for plain"):
            _ = op.entry_block
        gpu.return_([], ip=ir.InsertionPoint(op.add_entry_block()))
        with pytest.raises(RuntimeError, match="already exists for plain"):
            op.add_entry_block()

        def add(op):
            (x,) = op.entry_block.arguments
            gpu.return_([arith.addf(x, x)])

        def wait(op):
            gpu.barrier()
            gpu.return_([])

        double = gpu.GPUFuncOp(ir.FunctionType.get([f32], [f32]), "double", body_builder=add)
        idle = gpu.GPUFuncOp(
            ir.FunctionType.get([], []), "idle", kernel=True, known_grid_size=[2, 2, 1], body_builder=wait
        )

    assert not double.is_kernel and idle.is_kernel
    reference.check("functions", module)


def test_accessors_and_return_values():
    def build(v):
        token, n = v(TOKEN), v("index")
        both = gpu.alloc(T(FLOATS), T(TOKEN), [token], [n], [])
        op = both.owner
        assert [op.memref, op.asyncToken] == list(both)
        assert [list(op.asyncDependencies), list(op.dynamicSizes), list(op.symbolOperands)] == [[token], [n], []]
        assert gpu.alloc(T(FLOATS), None, [], [n], []).owner.asyncToken is None
        copy = gpu.memcpy(None, [token, token], op.memref, other := v(FLOATS))
        assert isinstance(copy, ir.OpView)
        assert (len(copy.asyncDependencies), copy.dst, copy.src) == (2, op.memref, other)
        launch = gpu.LaunchOp(None, [], n, n, n, n, n, last := v("index"))
        assert (launch.blockSizeZ, launch.clusterSizeX) == (last, None)
        sizes = gpu.SpMMBufferSizeOp([T("index")], *after(v), *many(v, SPARSE, DENSE, DENSE), T("f32"))
        assert (list(sizes.bufferSzs), sizes.asyncToken) == ([sizes.results[0]], sizes.results[1])
        assert str(sizes.modeA) == "#gpu<mat_transpose_mode NON_TRANSPOSE>"

    in_function(build)


def test_setters_and_deleters():
    def build(v):
        op = gpu.AllReduceOp(v("f32"))
        assert (op.op, op.uniform) == (None, False)
        op.op, op.uniform = ir.Attribute.parse("#gpu<all_reduce_op mul>"), 1
        assert (str(op.attributes["op"]), op.uniform) == ("#gpu<all_reduce_op mul>", True)
        del op.op, op.uniform
        op.op = op.uniform = None
        assert len(op.attributes) == 0
        with pytest.raises(KeyError):
            del op.op
        with pytest.raises(AttributeError):
            op.value = op.result
        thread = gpu.ThreadIdOp(gpu.Dimension.x)
        thread.dimension = ir.Attribute.parse("#gpu<dim y>")
        assert str(thread.dimension) == "#gpu<dim y>"
        with pytest.raises(ValueError, match="mandatory"):
            thread.dimension = None
        with pytest.raises(AttributeError):
            del thread.dimension

    in_function(build)


def test_token_type_and_object_attribute():
    assert isinstance(T(TOKEN), gpu.AsyncTokenType)
    assert str(gpu.AsyncTokenType.get()) == TOKEN
    target, properties = ir.Attribute.parse("#nvvm.target"), ir.DictAttr.get({"O": ir.UnitAttr.get()})
    made = gpu.ObjectAttr.get(target, gpu.CompilationTarget.Assembly, b"\0\xff", properties)
    assert str(made) == r'#gpu.object<#nvvm.target, properties = {O}, assembly = "\00\FF">'
    read = ir.Attribute.parse(str(made))
    assert (read.target, read.format, read.object) == (target, gpu.CompilationTarget.Assembly, b"\0\xff")
    assert (read.properties, read.kernels) == (properties, None)


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda n: gpu.launch(None, [], n), TypeError, r"gpu.launch: missing.*either \(async_token.*\(grid_size"),
        (lambda n: gpu.LaunchOp((1, 1, 1)), TypeError, "gpu.LaunchOp: missing.*'block_size'"),
        (lambda n: gpu.launch(n, n), TypeError, "'grid_size'.*three sizes"),
        (lambda n: gpu.launch((1, 1, 1), (1, 1)), ValueError, "'block_size'.*gpu.launch"),
        (lambda n: gpu.launch_func(KERNEL, (1, 1, 1.0), (1, 1, 1)), ValueError, "'grid_size'.*gpu.launch_func"),
        (lambda n: gpu.launch_func(), TypeError, "gpu.launch_func: missing"),
        (lambda n: gpu.wait(T(TOKEN)), TypeError, "gpu.wait: missing.*'async_dependencies'"),
        (lambda n: gpu.wait([], []), TypeError, "gpu.wait: too many"),
        (lambda n: gpu.printf("", n, args=[n]), TypeError, "not both"),
        (lambda n: gpu.printf("", 3), ValueError, "'args'.*gpu.printf"),
        (lambda n: gpu.thread_id(5), ValueError, '"dimension".*gpu.thread_id.*5 is not a valid Dimension'),
        (lambda n: gpu.thread_id("w"), ir.MLIRError, "Unable to parse"),
        (lambda n: gpu.thread_id(None), TypeError, '"dimension".*gpu.thread_id'),
        (lambda n: gpu.GPUFuncOp(ir.FunctionType.get([], []), 3), ValueError, "sym_name"),
    ],
)
def test_differs_bad_arguments_add_nothing(call, error, message):
    def build(v):
        with pytest.raises(error, match=message):
            call(v("index"))

    assert names_in(in_function(build)[0]) == {"builtin.module", "func.func", "func.return"}
