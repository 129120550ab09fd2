llvm.func @leaf(i32) -> i32
llvm.func @log(!llvm.ptr, ...)
llvm.func @calls(%i: i32, %p: !llvm.ptr, %f: f32, %b: i1) {
  %0 = llvm.call @leaf(%i) : (i32) -> i32
  %1 = llvm.call fastcc musttail @leaf(%i) ["deopt"(%i, %p : i32, !llvm.ptr), "cold"()] {fastmathFlags = #llvm.fastmath<nsz>, no_unwind} : (i32 {llvm.noundef}) -> (i32 {llvm.zeroext})
  llvm.call @log(%p, %f) vararg(!llvm.func<void (ptr, ...)>) [] : (!llvm.ptr, f32) -> ()
  llvm.call tail %p() : !llvm.ptr, () -> ()
  %2 = llvm.call %p(%i, %f) vararg(!llvm.func<f32 (i32, ...)>) : !llvm.ptr, (i32, f32 {llvm.inreg}) -> f32
  llvm.call_intrinsic "llvm.donothing"() : () -> ()
  %3 = llvm.call_intrinsic "llvm.rint"(%f) ["fp"(%b : i1)] {fastmathFlags = #llvm.fastmath<fast>} : (f32 {llvm.noundef}) -> (f32 {llvm.inreg})
  llvm.intr.assume %b : i1
  llvm.intr.assume %b [] : i1
  llvm.intr.assume %b ["nonnull"(%p : !llvm.ptr), "ignore"(), "align"(%p, %i : !llvm.ptr, i32)] : i1
  llvm.inline_asm "pause", "" : () -> ()
  %4 = llvm.inline_asm has_side_effects is_align_stack tail_call_kind = <tail> asm_dialect = intel operand_attrs = [{elementtype = i32}] "mov $0, $1", "=r,*m" %p : (!llvm.ptr) -> i32
  llvm.unreachable
}

// -----
llvm.func @risky(i32) -> i32
llvm.func @unwinds(%i: i32, %p: !llvm.ptr, %types: !llvm.array<1 x ptr>) -> i32 attributes {personality = @risky} {
  %null = llvm.mlir.zero : !llvm.ptr
  %info = llvm.mlir.addressof @risky : !llvm.ptr
  %cast = llvm.bitcast %info : !llvm.ptr to !llvm.ptr
  %0 = llvm.invoke @risky(%i) to ^next(%i : i32) unwind ^caught(%p : !llvm.ptr) : (i32) -> i32
^next(%j: i32):
  llvm.invoke coldcc %p(%j) to ^done unwind ^cleanup vararg(!llvm.func<void (...)>) ["funclet"(%i : i32)] {branch_weights = array<i32: 9, 1>} : !llvm.ptr, (i32 {llvm.noundef}) -> ()
^caught(%q: !llvm.ptr):
  %1 = llvm.landingpad (catch %null : !llvm.ptr) (catch %info : !llvm.ptr) (catch %cast : !llvm.ptr) (filter %types : !llvm.array<1 x ptr>) : !llvm.struct<(ptr, i32)>
  llvm.br ^done
^cleanup:
  %2 = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
  llvm.resume %2 : !llvm.struct<(ptr, i32)>
^done:
  llvm.return %i : i32
}

// -----
llvm.func @branches(%b: i1, %c: i8, %w: i128) {
  llvm.br ^one(%c : i8) {loop_annotation = #llvm.loop_annotation<mustProgress = true>}
^one(%x: i8):
  llvm.cond_br %b, ^two, ^three
^two:
  llvm.cond_br %b weights([1, 3]), ^one(%x : i8), ^one(%c : i8)
^three:
  llvm.switch %c : i8, ^four []
^four:
  llvm.switch %c : i8, ^one(%c : i8) [-128: ^two, 200: ^one(%x : i8), 0: ^five] {branch_weights = array<i32: 1, 2, 3, 4>}
^five:
  llvm.switch %b : i1, ^six [1: ^two]
^six:
  llvm.switch %w : i128, ^seven [-2: ^two, 9223372036854775807: ^three]
^seven:
  llvm.blocktag <id = 4>
  %0 = llvm.blockaddress <function = @branches, tag = <id = 4>> : !llvm.ptr
  llvm.indirectbr %0 : !llvm.ptr, [^seven, ^one(%c : i8), ^eight]
^eight:
  llvm.indirectbr %0 : !llvm.ptr, []
}

// -----

llvm.func @boolean_cases(%byte: i8) {
  llvm.switch %byte : i8, ^end [true: ^end, false: ^end]
^end:
  llvm.return
}
