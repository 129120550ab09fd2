// flags: --llvm=12

module {
  "shape.function_library"() ({
    func.func @same(%arg0: !shape.value_shape) -> !shape.shape {
      %0 = "shape.shape_of"(%arg0) : (!shape.value_shape) -> !shape.shape
      "std.return"(%0) : (!shape.shape) -> ()
    }
    "shape.fn_lib_terminator"() : () -> ()
  }) {mapping = {std.absf = @same}, sym_name = "library"} : () -> ()
  func.func @shapes(%arg0: tensor<2x?xf32>, %arg1: index, %arg2: i32) {
    %0 = "shape.const_shape"() {shape = dense<[2, 3]> : tensor<2xindex>} : () -> tensor<?xindex>
    %1 = "shape.shape_of"(%arg0) : (tensor<2x?xf32>) -> tensor<?xindex>
    %2 = "shape.from_extent_tensor"(%0) : (tensor<?xindex>) -> !shape.shape
    %3 = "shape.from_extents"(%arg1, %arg1) : (index, index) -> !shape.shape
    %4 = "shape.const_size"() {value = 2 : index} : () -> !shape.size
    %5 = "shape.index_to_size"(%arg1) : (index) -> !shape.size
    %6 = "shape.add"(%4, %5) : (!shape.size, !shape.size) -> !shape.size
    %7 = "shape.get_extent"(%2, %6) : (!shape.shape, !shape.size) -> !shape.size
    %8 = "shape.mul"(%6, %7) : (!shape.size, !shape.size) -> !shape.size
    %9 = "shape.size_to_index"(%8) : (!shape.size) -> index
    %10 = "shape.any"(%0, %1) : (tensor<?xindex>, tensor<?xindex>) -> tensor<?xindex>
    %11 = "shape.num_elements"(%10) : (tensor<?xindex>) -> index
    %12 = "shape.debug_print"(%3) : (!shape.shape) -> !shape.shape
    %13 = "shape.broadcast"(%2, %12) {error = "cannot broadcast"} : (!shape.shape, !shape.shape) -> !shape.shape
    %14 = "shape.rank"(%13) : (!shape.shape) -> !shape.size
    %15 = "shape.join"(%2, %3) : (!shape.shape, !shape.shape) -> !shape.shape
    %16:2 = "shape.split_at"(%15, %arg2) : (!shape.shape, i32) -> (!shape.shape, !shape.shape)
    %17 = "shape.concat"(%16#0, %16#1) : (!shape.shape, !shape.shape) -> !shape.shape
    %18 = "shape.to_extent_tensor"(%17) : (!shape.shape) -> tensor<?xindex>
    %19 = "shape.with_shape"(%arg0, %2) : (tensor<2x?xf32>, !shape.shape) -> !shape.value_shape
    %20 = "shape.is_broadcastable"(%2, %3) : (!shape.shape, !shape.shape) -> i1
    %21 = "shape.const_witness"() {passing = true} : () -> !shape.witness
    %22 = "shape.cstr_broadcastable"(%2, %3) : (!shape.shape, !shape.shape) -> !shape.witness
    %23 = "shape.cstr_eq"(%2, %3) : (!shape.shape, !shape.shape) -> !shape.witness
    %24 = "shape.shape_eq"(%2, %3) : (!shape.shape, !shape.shape) -> i1
    %25 = "shape.cstr_require"(%24) {msg = "differ"} : (i1) -> !shape.witness
    %26 = "shape.assuming_all"(%21, %22, %23, %25) : (!shape.witness, !shape.witness, !shape.witness, !shape.witness) -> !shape.witness
    %27 = "shape.assuming"(%26) ({
      "shape.assuming_yield"(%2) : (!shape.shape) -> ()
    }) : (!shape.witness) -> !shape.shape
    %28 = "shape.reduce"(%2, %6) ({
    ^bb0(%arg3: index, %arg4: !shape.size, %arg5: !shape.size):
      %29 = "shape.mul"(%arg4, %arg5) : (!shape.size, !shape.size) -> !shape.size
      "shape.yield"(%29) : (!shape.size) -> ()
    }) : (!shape.shape, !shape.size) -> !shape.size
    "std.return"() : () -> ()
  }
}
