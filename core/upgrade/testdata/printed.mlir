#map0 = affine_map<() -> (0)>
#map1 = affine_map<()[s0] -> (s0)>
#map2 = affine_map<(d0) -> (d0)>
"module"() ( {
  "func"() ( {
  }) {arg1 = {a.b = 1 : i64}, result0 = {c.d}, sym_name = "g", sym_visibility = "private", type = (f32, !linalg.range) -> f32} : () -> () loc("g")
  "func"() ( {
  ^bb0(%arg0: memref<?xf32>, %arg1: index):  // no predecessors
    "std.br"()[^bb2] : () -> ()
  ^bb1:  // pred: ^bb2
    %1 = "scf.parallel"(%arg1, %arg1, %arg1, %0) ( {
    ^bb0(%arg2: index):  // no predecessors
      "scf.reduce"(%0) ( {
      ^bb0(%arg3: f32, %arg4: f32):  // no predecessors
        %2 = "std.addf"(%arg3, %arg4) {my.note = "kept"} : (f32, f32) -> f32 loc(fused["a.py":1:2, "sum"])
        "scf.reduce.return"(%2) : (f32) -> ()
      }) : (f32) -> ()
      "scf.yield"() : () -> ()
    }) {operand_segment_sizes = dense<1> : vector<4xi32>} : (index, index, index, f32) -> f32
    "affine.for"(%arg1) ( {
    ^bb0(%arg2: index):  // no predecessors
      "affine.store"(%1, %arg0, %arg2) {map = #map2} : (f32, memref<?xf32>, index) -> ()
      "affine.yield"() : () -> ()
    }) {lower_bound = #map0, step = 1 : index, upper_bound = #map1} : (index) -> ()
    "linalg.fill"(%arg0, %1) {my.tag} : (memref<?xf32>, f32) -> () loc("b.py":3:4)
    "std.return"() : () -> ()
  ^bb2:  // pred: ^bb0
    %0 = "std.constant"() {value = 1.000000e+00 : f32} : () -> f32
    "std.br"()[^bb1] : () -> ()
  }) {sym_name = "f", type = (memref<?xf32>, index) -> ()} : () -> ()
  "module_terminator"() : () -> () loc(#loc)
}) {sym_name = "m"} : () -> ()
#loc = loc("c.py":5:6)
