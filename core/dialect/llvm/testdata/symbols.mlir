llvm.comdat @groups {
  llvm.comdat_selector @once any
  llvm.comdat_selector @"big one" largest
}
llvm.func @declared()
llvm.func @unchecked(i8 {llvm.returned, llvm.custom = 1}, !llvm.array<1 x i8>)
llvm.func extern_weak hidden local_unnamed_addr coldcc @qualified(i8 {llvm.signext}, ...) -> (!llvm.ptr {llvm.nonnull})
llvm.func external ccc @spelled_defaults(...) -> !llvm.void
llvm.func linkonce_odr protected unnamed_addr @full(%p: !llvm.ptr {llvm.byval = i64, llvm.align = 8}, %n: i8 {llvm.alignstack = 4, llvm.allocalign}) vscale_range(1, 4) comdat(@groups::@once)
    attributes {no_inline, optimize_none, section = ".hot", sym_visibility = "private", frame_pointer = #llvm.framePointerKind<all>, test.note} {
  llvm.return
}
func.func private @not_lowered(memref<2xf32> {llvm.noalias}, index {llvm.zeroext})

// -----
llvm.comdat @groups {
  llvm.comdat_selector @once samesize
}
llvm.mlir.global @bare() : i16
llvm.mlir.global private constant @text("hi\00")
llvm.mlir.global internal constant @typed("abc") : !llvm.array<3 x i8>
llvm.mlir.global weak hidden thread_local unnamed_addr constant @full(dense<1.5> : tensor<2xf32>) comdat(@groups::@once) {addr_space = 3 : i32, alignment = 16, dso_local, externally_initialized} : !llvm.array<2 x f32>
llvm.mlir.global common @zeros([0, -0.0, dense<0> : tensor<2xi8>, dense<[0.0, -0.0]> : tensor<2xf16>, sparse<[[1]], [0]> : tensor<4xi8>, dense<(0, 0)> : tensor<1xcomplex<i8>>]) : i8
llvm.mlir.global appending @list() : !llvm.array<0 x ptr>
llvm.mlir.global @barrier() : !llvm.target<"amdgcn.named.barrier", 0>
llvm.mlir.global internal @computed() : !llvm.ptr<3> {
  %one = llvm.mlir.constant(1 : i32) : i32
  %quotient = llvm.udiv %one, %one : i32
  llvm.inline_asm "nop", "" : () -> ()
  %0 = llvm.mlir.addressof @full : !llvm.ptr<3>
  llvm.return %0 : !llvm.ptr<3>
}
llvm.mlir.alias private protected thread_local local_unnamed_addr @other {dso_local} : f32 {
  %0 = llvm.mlir.addressof @full : !llvm.ptr<3>
  llvm.return %0 : !llvm.ptr<3>
}
llvm.func @user() {
  %0 = llvm.mlir.addressof @other : !llvm.ptr<3>
  llvm.return
}

// -----
llvm.func @pick() -> !llvm.ptr {
  %0 = llvm.dso_local_equivalent @pick : !llvm.ptr
  %1 = llvm.dso_local_equivalent @chooser : !llvm.ptr
  %2 = llvm.mlir.addressof @best : !llvm.ptr<2>
  llvm.call @best() : () -> ()
  llvm.return %0 : !llvm.ptr
}
llvm.mlir.alias @chooser : !llvm.func<ptr ()> {
  %0 = llvm.mlir.addressof @pick : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
llvm.mlir.alias @computed : i8 {
  %0 = llvm.mlir.zero : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
llvm.mlir.ifunc @best : !llvm.func<void ()>, !llvm.ptr @pick
llvm.mlir.ifunc weak hidden unnamed_addr @aliased : !llvm.func<void ()>, !llvm.ptr<1> @chooser {address_space = 1 : i32, dso_local}
llvm.mlir.ifunc @trusted : !llvm.func<void ()>, i8 @computed
llvm.mlir.global_ctors ctors = [@pick, @pick], priorities = [1 : i32, 2 : i32], data = [#llvm.zero, @best]
llvm.mlir.global_dtors dtors = [], priorities = [], data = []

// -----
module attributes {llvm.data_layout = "E-m:o-p:32:32-pue1(far):64:64:128:32-i8:8:32-f80:128-v128:64:128-a:0:64-n8:16-ni:2:3-S128-Fn32-P1-A5-G1-s0:64"} {
  llvm.linker_options ["-z", "now"]
  llvm.module_flags [
    #llvm.mlir.module_flag<max, "level", 2 : i32>, #llvm.mlir.module_flag<override, "abi", "lp64">,
    #llvm.mlir.module_flag<append, "CG Profile", [#llvm.cgprofile_entry<from = @a, to = @b, count = 7>, #llvm.cgprofile_entry<count = 0>]>,
    #llvm.mlir.module_flag<error, "ProfileSummary", #llvm.profile_summary<format = CSInstrProf, total_count = 9, max_count = 5, max_internal_count = 4, max_function_count = 3, num_counts = 2, num_functions = 1, is_partial_profile = 0, partial_profile_ratio = 0.5, detailed_summary = #llvm.profile_summary_detailed<cut_off = 10, min_count = 1, num_counts = 2>>>]
  module attributes {llvm.data_layout = ""} {}
}

// -----

// Asking for a buffer's size is no effect on it.
llvm.mlir.global @sized() : i32 {
  %buffer = ub.poison : memref<?xi32>
  %zero = arith.constant 0 : index
  %size = memref.dim %buffer, %zero : memref<?xi32>
  %value = arith.index_cast %size : index to i32
  llvm.return %value : i32
}
