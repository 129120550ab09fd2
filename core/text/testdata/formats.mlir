// Optional groups, else branches, enums and defaults.
func.func @groups(%i: i32, %f: f32, %v: vector<4xf32>, %p: !llvm.ptr) {
  %0 = arith.addi %i, %i overflow<nuw, nsw> : i32
  %1 = arith.addf %f, %f fastmath<none> : f32
  %2 = arith.addf %f, %f fastmath<nnan, ninf> {user.flag} : f32
  %3 = arith.cmpf "olt", %v, %v : vector<4xf32>
  %4 = arith.truncf %f downward : f32 to f16
  %5 = llvm.add %i, %i overflow<nsw, nuw> : i32
  %6 = llvm.or disjoint %i, %i : i32
  %7 = llvm.load volatile %p atomic syncscope("agent") acquire {alignment = 4 : i64} : !llvm.ptr -> i32
  %8 = amdgpu.packed_trunc_2xfp8 %f, undef into undef[word 0] : f32 to vector<4xf8E4M3FNUZ>
  %9 = amdgpu.packed_trunc_2xfp8 %f, %f into %8[word 1] : f32 to vector<4xf8E4M3FNUZ> into vector<4xf8E4M3FNUZ>
  return
}

// -----

// Clauses come in any order, and properties in their own dictionary.
func.func @clauses(%i: i32) {
  amdgpu.memory_counter_wait store(2) load(1)
  vector.print %i : i32 punctuation <comma>
  vector.print punctuation #vector.punctuation<newline> str "text"
  xevm.memfence <{scope = #xevm.mem_scope<workgroup>}> {user.flag}
  return
}

// -----

// Successors, segment sizes and regions.
func.func @blocks(%c: i1, %i: i32, %w: !shape.witness) {
  shape.const_witness true
  cf.cond_br %c weights([1, 2]), ^left(%i : i32), ^right
^left(%a: i32):
  cf.br ^right
^right:
  return
}

// -----

// Parameters, structs and their defaults.
module attributes {
  user.defaults = #nvvm.target<O = 2, chip = "sm_50">,
  user.reordered = #nvvm.target<chip = "sm_90", O = 3, link = ["a.bc"]>,
  user.bare = #gpu<dim y>,
  user.empty_list = #llvm.target_features<[]>,
  user.list = #llvm.target_features<["+a", "-b"]>,
  user.required = #llvm.vscale_range<maxRange = 2 : i32, minRange = 1 : i32>,
  user.types = [!llvm.ptr<0>, !llvm.ptr<3>]
} {
}

// -----
// The cases of a set of flags may be quoted.
module attributes {t.a = #arith.fastmath<"fast">, t.b = #arith.fastmath<"nnan,ninf">, t.c = #arith.fastmath<nsz, "afn">} {}
