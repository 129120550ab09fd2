// Each operation appears without its optional parts, and again with them.
#access_group = #llvm.access_group<id = distinct[0]<>>
#alias_scope_domain = #llvm.alias_scope_domain<id = "d">
#di_file = #llvm.di_file<"k.c" in "/src">
#tbaa_root = #llvm.tbaa_root
#alias_scope = #llvm.alias_scope<id = "s", domain = #alias_scope_domain>
#di_label = #llvm.di_label<scope = #di_file>
#di_local_variable = #llvm.di_local_variable<scope = #di_file>
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "int", members = {<#tbaa_root, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc, access_type = #tbaa_type_desc, offset = 0>
llvm.func @intrinsics(%b: i1, %c: i8, %i: i32, %l: i64, %f: f32, %p: !llvm.ptr, %vi: vector<4xi32>, %vf: vector<4xf32>, %vb: vector<4xi1>, %vp: vector<4x!llvm.ptr>, %s: !llvm.struct<(i32, i1)>, %vw: vector<8xi32>, %vl: vector<4xi64>, %t: !llvm.token, %sf: !llvm.struct<(f32, f32)>) {
  "llvm.intr.abs"(%i) <{is_int_min_poison = true}> : (i32) -> i32
  "llvm.intr.abs"(%vl) <{is_int_min_poison = true}> : (vector<4xi64>) -> i32
  llvm.intr.acos(%f) : (f32) -> f32
  llvm.intr.acos(%vf) {fastmathFlags = #llvm.fastmath<nnan, contract>} : (vector<4xf32>) -> vector<4xf32>
  "llvm.intr.annotation"(%i, %p, %p, %i) : (i32, !llvm.ptr, !llvm.ptr, i32) -> i32
  "llvm.intr.annotation"(%l, %p, %p, %i) : (i64, !llvm.ptr, !llvm.ptr, i32) -> i64
  llvm.intr.asin(%f) : (f32) -> f32
  llvm.intr.asin(%vf) {fastmathFlags = #llvm.fastmath<nnan, contract>} : (vector<4xf32>) -> vector<4xf32>
  llvm.intr.atan(%f) : (f32) -> f32
  llvm.intr.atan(%vf) {fastmathFlags = #llvm.fastmath<nnan, contract>} : (vector<4xf32>) -> vector<4xf32>
  llvm.intr.atan2(%f, %f) : (f32, f32) -> f32
  llvm.intr.atan2(%vf, %vf) {fastmathFlags = #llvm.fastmath<nnan, contract>} : (vector<4xf32>, vector<4xf32>) -> vector<4xf32>
  llvm.intr.bitreverse(%i) : (i32) -> i32
  llvm.intr.bitreverse(%vi) : (vector<4xi32>) -> vector<4xi32>
  llvm.intr.bswap(%i) : (i32) -> i32
  llvm.intr.bswap(%vi) : (vector<4xi32>) -> vector<4xi32>
  llvm.intr.ceil(%f) : (f32) -> f32
  llvm.intr.ceil(%vf) {fastmathFlags = #llvm.fastmath<nnan, contract>} : (vector<4xf32>) -> vector<4xf32>
  llvm.intr.copysign(%f, %f) : (f32, f32) -> f32
  llvm.intr.copysign(%vf, %vf) {fastmathFlags = #llvm.fastmath<nnan, contract>} : (vector<4xf32>, vector<4xf32>) -> vector<4xf32>
  llvm.intr.coro.align : i32
  llvm.intr.coro.begin %t, %p : (!llvm.token, !llvm.ptr) -> i32
  llvm.intr.coro.end %p, %b, %t : (!llvm.ptr, i1, !llvm.token) -> i32
  llvm.intr.coro.free %t, %p : (!llvm.token, !llvm.ptr) -> i32
  llvm.intr.coro.id %i, %p, %p, %p : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> i32
  llvm.intr.coro.promise %p, %i, %b : (!llvm.ptr, i32, i1) -> !llvm.ptr
  llvm.intr.coro.resume %p : !llvm.ptr
  llvm.intr.coro.save %p : (!llvm.ptr) -> i32
  llvm.intr.coro.size : i32
  llvm.intr.coro.suspend %t, %b : i32
  llvm.intr.cos(%f) : (f32) -> f32
  llvm.intr.cos(%vf) {fastmathFlags = #llvm.fastmath<nnan, contract>} : (vector<4xf32>) -> vector<4xf32>
  llvm.intr.cosh(%f) : (f32) -> f32
  llvm.intr.cosh(%vf) {fastmathFlags = #llvm.fastmath<nnan, contract>} : (vector<4xf32>) -> vector<4xf32>
  "llvm.intr.ctlz"(%i) <{is_zero_poison = true}> : (i32) -> i32
  "llvm.intr.ctlz"(%vi) <{is_zero_poison = true}> : (vector<4xi32>) -> vector<4xi32>
  llvm.intr.ctpop(%i) : (i32) -> i32
  llvm.intr.ctpop(%vi) : (vector<4xi32>) -> vector<4xi32>
  "llvm.intr.cttz"(%i) <{is_zero_poison = true}> : (i32) -> i32
  "llvm.intr.cttz"(%vi) <{is_zero_poison = true}> : (vector<4xi32>) -> vector<4xi32>
  llvm.intr.dbg.declare #di_local_variable = %p : !llvm.ptr
  llvm.intr.dbg.declare #di_local_variable #llvm.di_expression<[DW_OP_deref]> = %p : !llvm.ptr
  llvm.intr.dbg.label #di_label
  llvm.intr.dbg.value #di_local_variable = %i : i32
  llvm.intr.dbg.value #di_local_variable #llvm.di_expression<[DW_OP_deref]> = %i : i32
  llvm.intr.debugtrap
  llvm.intr.eh.typeid.for %p : (!llvm.ptr) -> i32
  llvm.intr.exp(%f) : (f32) -> f32
  llvm.intr.exp(%vf) {fastmathFlags = #llvm.fastmath<nnan, contract>} : (vector<4xf32>) -> vector<4xf32>
  llvm.intr.exp10(%f) : (f32) -> f32
  llvm.intr.exp10(%vf) {fastmathFlags = #llvm.fastmath<nnan, contract>} : (vector<4xf32>) -> vector<4xf32>
  llvm.intr.exp2(%f) : (f32) -> f32
  llvm.intr.exp2(%vf) {fastmathFlags = #llvm.fastmath<nnan, contract>} : (vector<4xf32>) -> vector<4xf32>
  llvm.intr.expect %i, %i : i32
  llvm.intr.expect.with.probability %i, %i, 2.500000e-01 : i32
  llvm.intr.experimental.constrained.fpext %i maytrap : i32 to i32
  llvm.intr.experimental.constrained.fptrunc %i upward maytrap : i32 to i32
  llvm.intr.experimental.constrained.sitofp %i upward maytrap : i32 to i32
  llvm.intr.experimental.constrained.uitofp %i upward maytrap : i32 to i32
  llvm.intr.experimental.noalias.scope.decl #alias_scope
  "llvm.intr.experimental.vp.strided.load"(%p, %i, %vb, %i) : (!llvm.ptr, i32, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.experimental.vp.strided.store"(%vi, %p, %i, %vb, %i) : (vector<4xi32>, !llvm.ptr, i32, vector<4xi1>, i32) -> ()
  llvm.intr.fabs(%f) : (f32) -> f32
  llvm.intr.fabs(%vf) {fastmathFlags = #llvm.fastmath<nnan, contract>} : (vector<4xf32>) -> vector<4xf32>
  llvm.intr.floor(%f) : (f32) -> f32
  llvm.intr.floor(%vf) {fastmathFlags = #llvm.fastmath<nnan, contract>} : (vector<4xf32>) -> vector<4xf32>
  llvm.intr.fma(%f, %f, %f) : (f32, f32, f32) -> f32
  llvm.intr.fma(%vf, %vf, %vf) {fastmathFlags = #llvm.fastmath<nnan, contract>} : (vector<4xf32>, vector<4xf32>, vector<4xf32>) -> vector<4xf32>
  llvm.intr.fmuladd(%f, %f, %f) : (f32, f32, f32) -> f32
  llvm.intr.fmuladd(%vf, %vf, %vf) {fastmathFlags = #llvm.fastmath<nnan, contract>} : (vector<4xf32>, vector<4xf32>, vector<4xf32>) -> vector<4xf32>
  llvm.intr.frexp(%f) : (f32) -> i32
  llvm.intr.frexp(%vf) {fastmathFlags = #llvm.fastmath<nnan, contract>} : (vector<4xf32>) -> i32
  llvm.intr.fshl(%i, %i, %i) : (i32, i32, i32) -> i32
  llvm.intr.fshr(%i, %i, %i) : (i32, i32, i32) -> i32
  llvm.intr.get.active.lane.mask %i, %i : i32, i32 to i32
  llvm.intr.get.active.lane.mask %l, %l : i64, i64 to i32
  llvm.intr.invariant.end %p, 4, %p : !llvm.ptr
  llvm.intr.invariant.start 4, %p : !llvm.ptr
  "llvm.intr.is.constant"(%i) : (i32) -> i1
  "llvm.intr.is.fpclass"(%f) <{bit = 4 : i32}> : (f32) -> i32
  "llvm.intr.is.fpclass"(%vf) <{bit = 4 : i32}> : (vector<4xf32>) -> i32
  llvm.intr.launder.invariant.group %p : !llvm.ptr
  llvm.intr.ldexp(%f, %i) : (f32, i32) -> i32
  llvm.intr.ldexp(%vf, %l) {fastmathFlags = #llvm.fastmath<nnan, contract>} : (vector<4xf32>, i64) -> i32
  llvm.intr.lifetime.end %p : !llvm.ptr
  llvm.intr.lifetime.start %p : !llvm.ptr
  llvm.intr.llrint(%f) : (f32) -> i32
  llvm.intr.llrint(%vf) : (vector<4xf32>) -> i32
  llvm.intr.llround(%f) : (f32) -> i32
  llvm.intr.log(%f) : (f32) -> f32
  llvm.intr.log(%vf) {fastmathFlags = #llvm.fastmath<nnan, contract>} : (vector<4xf32>) -> vector<4xf32>
  llvm.intr.log10(%f) : (f32) -> f32
  llvm.intr.log10(%vf) {fastmathFlags = #llvm.fastmath<nnan, contract>} : (vector<4xf32>) -> vector<4xf32>
  llvm.intr.log2(%f) : (f32) -> f32
  llvm.intr.log2(%vf) {fastmathFlags = #llvm.fastmath<nnan, contract>} : (vector<4xf32>) -> vector<4xf32>
  llvm.intr.lrint(%f) : (f32) -> i32
  llvm.intr.lrint(%vf) : (vector<4xf32>) -> i32
  llvm.intr.lround(%f) : (f32) -> i32
  llvm.intr.lround(%vf) : (vector<4xf32>) -> i32
  "llvm.intr.masked.compressstore"(%vi, %p, %vb) : (vector<4xi32>, !llvm.ptr, vector<4xi1>) -> ()
  "llvm.intr.masked.compressstore"(%vi, %p, %vb) <{arg_attrs = [{llvm.align = 8 : i64}], res_attrs = [{llvm.align = 8 : i64}]}> : (vector<4xi32>, !llvm.ptr, vector<4xi1>) -> ()
  "llvm.intr.masked.expandload"(%p, %vb, %vi) : (!llvm.ptr, vector<4xi1>, vector<4xi32>) -> vector<4xi32>
  "llvm.intr.masked.expandload"(%p, %vb, %vi) <{arg_attrs = [{llvm.align = 8 : i64}], res_attrs = [{llvm.align = 8 : i64}]}> : (!llvm.ptr, vector<4xi1>, vector<4xi32>) -> vector<4xi32>
  llvm.intr.masked.gather %vp, %vb {alignment = 4 : i32} : (vector<4x!llvm.ptr>, vector<4xi1>) -> vector<4xi32>
  llvm.intr.masked.gather %vp, %vb, %vi {alignment = 4 : i32} : (vector<4x!llvm.ptr>, vector<4xi1>, vector<4xi32>) -> vector<4xi32>
  llvm.intr.masked.load %p, %vb {alignment = 4 : i32} : (!llvm.ptr, vector<4xi1>) -> vector<4xi32>
  llvm.intr.masked.load %p, %vb, %vi {alignment = 4 : i32, nontemporal} : (!llvm.ptr, vector<4xi1>, vector<4xi32>) -> vector<4xi32>
  llvm.intr.masked.scatter %vi, %vp, %vb {alignment = 4 : i32} : vector<4xi32>, vector<4xi1> into vector<4x!llvm.ptr>
  llvm.intr.masked.store %vi, %p, %vb {alignment = 4 : i32} : vector<4xi32>, vector<4xi1> into !llvm.ptr
  llvm.intr.matrix.column.major.load %p, <stride = %i> {columns = 4 : i32, isVolatile = true, rows = 4 : i32} : vector<4xi32> from !llvm.ptr stride i32
  llvm.intr.matrix.column.major.store %vi, %p, <stride = %i> {columns = 4 : i32, isVolatile = true, rows = 4 : i32} : vector<4xi32> to !llvm.ptr stride i32
  llvm.intr.matrix.multiply %vi, %vi {lhs_columns = 4 : i32, lhs_rows = 4 : i32, rhs_columns = 4 : i32} : (vector<4xi32>, vector<4xi32>) -> vector<4xi32>
  llvm.intr.matrix.transpose %vi {columns = 4 : i32, rows = 4 : i32} : vector<4xi32> into vector<4xi32>
  llvm.intr.maximum(%f, %f) : (f32, f32) -> f32
  llvm.intr.maximum(%vf, %vf) {fastmathFlags = #llvm.fastmath<nnan, contract>} : (vector<4xf32>, vector<4xf32>) -> vector<4xf32>
  llvm.intr.maxnum(%f, %f) : (f32, f32) -> f32
  llvm.intr.maxnum(%vf, %vf) {fastmathFlags = #llvm.fastmath<nnan, contract>} : (vector<4xf32>, vector<4xf32>) -> vector<4xf32>
  "llvm.intr.memcpy"(%p, %p, %i) <{isVolatile = true}> : (!llvm.ptr, !llvm.ptr, i32) -> ()
  "llvm.intr.memcpy"(%p, %p, %l) <{access_groups = [#access_group], alias_scopes = [#alias_scope], arg_attrs = [{llvm.align = 8 : i64}], isVolatile = true, noalias_scopes = [#alias_scope], res_attrs = [{llvm.align = 8 : i64}], tbaa = [#tbaa_tag]}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
  "llvm.intr.memcpy.inline"(%p, %p) <{isVolatile = true, len = 3 : i16}> : (!llvm.ptr, !llvm.ptr) -> ()
  "llvm.intr.memcpy.inline"(%p, %p) <{access_groups = [#access_group], alias_scopes = [#alias_scope], arg_attrs = [{llvm.align = 8 : i64}], isVolatile = true, len = 3 : i16, noalias_scopes = [#alias_scope], res_attrs = [{llvm.align = 8 : i64}], tbaa = [#tbaa_tag]}> : (!llvm.ptr, !llvm.ptr) -> ()
  "llvm.intr.memmove"(%p, %p, %i) <{isVolatile = true}> : (!llvm.ptr, !llvm.ptr, i32) -> ()
  "llvm.intr.memmove"(%p, %p, %l) <{access_groups = [#access_group], alias_scopes = [#alias_scope], arg_attrs = [{llvm.align = 8 : i64}], isVolatile = true, noalias_scopes = [#alias_scope], res_attrs = [{llvm.align = 8 : i64}], tbaa = [#tbaa_tag]}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
  "llvm.intr.memset"(%p, %c, %i) <{isVolatile = true}> : (!llvm.ptr, i8, i32) -> ()
  "llvm.intr.memset"(%p, %c, %l) <{access_groups = [#access_group], alias_scopes = [#alias_scope], arg_attrs = [{llvm.align = 8 : i64}], isVolatile = true, noalias_scopes = [#alias_scope], res_attrs = [{llvm.align = 8 : i64}], tbaa = [#tbaa_tag]}> : (!llvm.ptr, i8, i64) -> ()
  "llvm.intr.memset.inline"(%p, %c) <{isVolatile = true, len = 3 : i16}> : (!llvm.ptr, i8) -> ()
  "llvm.intr.memset.inline"(%p, %c) <{access_groups = [#access_group], alias_scopes = [#alias_scope], arg_attrs = [{llvm.align = 8 : i64}], isVolatile = true, len = 3 : i16, noalias_scopes = [#alias_scope], res_attrs = [{llvm.align = 8 : i64}], tbaa = [#tbaa_tag]}> : (!llvm.ptr, i8) -> ()
  llvm.intr.minimum(%f, %f) : (f32, f32) -> f32
  llvm.intr.minimum(%vf, %vf) {fastmathFlags = #llvm.fastmath<nnan, contract>} : (vector<4xf32>, vector<4xf32>) -> vector<4xf32>
  llvm.intr.minnum(%f, %f) : (f32, f32) -> f32
  llvm.intr.minnum(%vf, %vf) {fastmathFlags = #llvm.fastmath<nnan, contract>} : (vector<4xf32>, vector<4xf32>) -> vector<4xf32>
  llvm.intr.nearbyint(%f) : (f32) -> f32
  llvm.intr.nearbyint(%vf) {fastmathFlags = #llvm.fastmath<nnan, contract>} : (vector<4xf32>) -> vector<4xf32>
  llvm.intr.pow(%f, %f) : (f32, f32) -> f32
  llvm.intr.pow(%vf, %vf) {fastmathFlags = #llvm.fastmath<nnan, contract>} : (vector<4xf32>, vector<4xf32>) -> vector<4xf32>
  llvm.intr.powi(%f, %i) : (f32, i32) -> i32
  llvm.intr.powi(%vf, %l) {fastmathFlags = #llvm.fastmath<nnan, contract>} : (vector<4xf32>, i64) -> i32
  "llvm.intr.prefetch"(%p) <{cache = 4 : i32, hint = 4 : i32, rw = 4 : i32}> : (!llvm.ptr) -> ()
  "llvm.intr.ptr.annotation"(%p, %p, %p, %i, %p) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i32, !llvm.ptr) -> !llvm.ptr
  llvm.intr.ptrmask %p, %i : (!llvm.ptr, i32) -> !llvm.ptr
  llvm.intr.ptrmask %vp, %vi : (vector<4x!llvm.ptr>, vector<4xi32>) -> vector<4x!llvm.ptr>
  llvm.intr.rint(%f) : (f32) -> f32
  llvm.intr.rint(%vf) {fastmathFlags = #llvm.fastmath<nnan, contract>} : (vector<4xf32>) -> vector<4xf32>
  llvm.intr.round(%f) : (f32) -> f32
  llvm.intr.round(%vf) {fastmathFlags = #llvm.fastmath<nnan, contract>} : (vector<4xf32>) -> vector<4xf32>
  llvm.intr.roundeven(%f) : (f32) -> f32
  llvm.intr.roundeven(%vf) {fastmathFlags = #llvm.fastmath<nnan, contract>} : (vector<4xf32>) -> vector<4xf32>
  llvm.intr.sadd.sat(%i, %i) : (i32, i32) -> i32
  llvm.intr.sadd.sat(%vi, %vi) : (vector<4xi32>, vector<4xi32>) -> vector<4xi32>
  "llvm.intr.sadd.with.overflow"(%i, %i) : (i32, i32) -> !llvm.struct<(i32, i1)>
  llvm.intr.scmp(%i, %i) : (i32, i32) -> i32
  llvm.intr.scmp(%vl, %vl) : (vector<4xi64>, vector<4xi64>) -> vector<4xi64>
  llvm.intr.sin(%f) : (f32) -> f32
  llvm.intr.sin(%vf) {fastmathFlags = #llvm.fastmath<nnan, contract>} : (vector<4xf32>) -> vector<4xf32>
  llvm.intr.sincos(%f) : (f32) -> !llvm.struct<(f32, f32)>
  llvm.intr.sincos(%f) {fastmathFlags = #llvm.fastmath<nnan, contract>} : (f32) -> !llvm.struct<(f32, f32)>
  llvm.intr.sinh(%f) : (f32) -> f32
  llvm.intr.sinh(%vf) {fastmathFlags = #llvm.fastmath<nnan, contract>} : (vector<4xf32>) -> vector<4xf32>
  llvm.intr.smax(%i, %i) : (i32, i32) -> i32
  llvm.intr.smax(%vi, %vi) : (vector<4xi32>, vector<4xi32>) -> vector<4xi32>
  llvm.intr.smin(%i, %i) : (i32, i32) -> i32
  llvm.intr.smin(%vi, %vi) : (vector<4xi32>, vector<4xi32>) -> vector<4xi32>
  "llvm.intr.smul.with.overflow"(%i, %i) : (i32, i32) -> !llvm.struct<(i32, i1)>
  llvm.intr.sqrt(%f) : (f32) -> f32
  llvm.intr.sqrt(%vf) {fastmathFlags = #llvm.fastmath<nnan, contract>} : (vector<4xf32>) -> vector<4xf32>
  llvm.intr.ssa.copy %i : i32
  llvm.intr.sshl.sat(%i, %i) : (i32, i32) -> i32
  llvm.intr.sshl.sat(%vi, %vi) : (vector<4xi32>, vector<4xi32>) -> vector<4xi32>
  llvm.intr.ssub.sat(%i, %i) : (i32, i32) -> i32
  llvm.intr.ssub.sat(%vi, %vi) : (vector<4xi32>, vector<4xi32>) -> vector<4xi32>
  "llvm.intr.ssub.with.overflow"(%i, %i) : (i32, i32) -> !llvm.struct<(i32, i1)>
  llvm.intr.stackrestore %p : !llvm.ptr
  llvm.intr.stacksave : i32
  llvm.intr.stepvector : vector<4xi32>
  llvm.intr.strip.invariant.group %p : !llvm.ptr
  llvm.intr.tan(%f) : (f32) -> f32
  llvm.intr.tan(%vf) {fastmathFlags = #llvm.fastmath<nnan, contract>} : (vector<4xf32>) -> vector<4xf32>
  llvm.intr.tanh(%f) : (f32) -> f32
  llvm.intr.tanh(%vf) {fastmathFlags = #llvm.fastmath<nnan, contract>} : (vector<4xf32>) -> vector<4xf32>
  "llvm.intr.threadlocal.address"(%p) : (!llvm.ptr) -> i32
  llvm.intr.trap
  llvm.intr.trunc(%f) : (f32) -> f32
  llvm.intr.trunc(%vf) {fastmathFlags = #llvm.fastmath<nnan, contract>} : (vector<4xf32>) -> vector<4xf32>
  llvm.intr.uadd.sat(%i, %i) : (i32, i32) -> i32
  llvm.intr.uadd.sat(%vi, %vi) : (vector<4xi32>, vector<4xi32>) -> vector<4xi32>
  "llvm.intr.uadd.with.overflow"(%i, %i) : (i32, i32) -> !llvm.struct<(i32, i1)>
  llvm.intr.ubsantrap <{failureKind = 2 : i8}>
  llvm.intr.ucmp(%i, %i) : (i32, i32) -> i32
  llvm.intr.ucmp(%vl, %vl) : (vector<4xi64>, vector<4xi64>) -> vector<4xi64>
  llvm.intr.umax(%i, %i) : (i32, i32) -> i32
  llvm.intr.umax(%vi, %vi) : (vector<4xi32>, vector<4xi32>) -> vector<4xi32>
  llvm.intr.umin(%i, %i) : (i32, i32) -> i32
  llvm.intr.umin(%vi, %vi) : (vector<4xi32>, vector<4xi32>) -> vector<4xi32>
  "llvm.intr.umul.with.overflow"(%i, %i) : (i32, i32) -> !llvm.struct<(i32, i1)>
  llvm.intr.ushl.sat(%i, %i) : (i32, i32) -> i32
  llvm.intr.ushl.sat(%vi, %vi) : (vector<4xi32>, vector<4xi32>) -> vector<4xi32>
  llvm.intr.usub.sat(%i, %i) : (i32, i32) -> i32
  llvm.intr.usub.sat(%vi, %vi) : (vector<4xi32>, vector<4xi32>) -> vector<4xi32>
  "llvm.intr.usub.with.overflow"(%i, %i) : (i32, i32) -> !llvm.struct<(i32, i1)>
  llvm.intr.vacopy %p to %p : !llvm.ptr, !llvm.ptr
  llvm.intr.vaend %p : !llvm.ptr
  "llvm.intr.var.annotation"(%p, %p, %p, %i, %p) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i32, !llvm.ptr) -> ()
  llvm.intr.vastart %p : !llvm.ptr
  "llvm.intr.vector.deinterleave2"(%vi) : (vector<4xi32>) -> i32
  "llvm.intr.vector.deinterleave2"(%vw) : (vector<8xi32>) -> i32
  llvm.intr.vector.extract %vi[4] : vector<4xi32> from vector<4xi32>
  llvm.intr.vector.extract %vw[4] : vector<8xi32> from vector<8xi32>
  llvm.intr.vector.insert %vi, %vi[4] : vector<4xi32> into vector<4xi32>
  llvm.intr.vector.insert %vw, %vw[4] : vector<8xi32> into vector<8xi32>
  "llvm.intr.vector.reduce.add"(%vi) : (vector<4xi32>) -> i32
  "llvm.intr.vector.reduce.and"(%vi) : (vector<4xi32>) -> i32
  "llvm.intr.vector.reduce.fadd"(%f, %vf) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, vector<4xf32>) -> f32
  "llvm.intr.vector.reduce.fadd"(%f, %vf) <{fastmathFlags = #llvm.fastmath<nnan, contract>}> : (f32, vector<4xf32>) -> f32
  llvm.intr.vector.reduce.fmax(%vf) : (vector<4xf32>) -> f32
  llvm.intr.vector.reduce.fmax(%vf) {fastmathFlags = #llvm.fastmath<nnan, contract>} : (vector<4xf32>) -> f32
  llvm.intr.vector.reduce.fmaximum(%vf) : (vector<4xf32>) -> f32
  llvm.intr.vector.reduce.fmaximum(%vf) {fastmathFlags = #llvm.fastmath<nnan, contract>} : (vector<4xf32>) -> f32
  llvm.intr.vector.reduce.fmin(%vf) : (vector<4xf32>) -> f32
  llvm.intr.vector.reduce.fmin(%vf) {fastmathFlags = #llvm.fastmath<nnan, contract>} : (vector<4xf32>) -> f32
  llvm.intr.vector.reduce.fminimum(%vf) : (vector<4xf32>) -> f32
  llvm.intr.vector.reduce.fminimum(%vf) {fastmathFlags = #llvm.fastmath<nnan, contract>} : (vector<4xf32>) -> f32
  "llvm.intr.vector.reduce.fmul"(%f, %vf) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, vector<4xf32>) -> f32
  "llvm.intr.vector.reduce.fmul"(%f, %vf) <{fastmathFlags = #llvm.fastmath<nnan, contract>}> : (f32, vector<4xf32>) -> f32
  "llvm.intr.vector.reduce.mul"(%vi) : (vector<4xi32>) -> i32
  "llvm.intr.vector.reduce.or"(%vi) : (vector<4xi32>) -> i32
  "llvm.intr.vector.reduce.smax"(%vi) : (vector<4xi32>) -> i32
  "llvm.intr.vector.reduce.smin"(%vi) : (vector<4xi32>) -> i32
  "llvm.intr.vector.reduce.umax"(%vi) : (vector<4xi32>) -> i32
  "llvm.intr.vector.reduce.umin"(%vi) : (vector<4xi32>) -> i32
  "llvm.intr.vector.reduce.xor"(%vi) : (vector<4xi32>) -> i32
  "llvm.intr.vp.add"(%vi, %vi, %vb, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.and"(%vi, %vi, %vb, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.ashr"(%vi, %vi, %vb, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.fadd"(%vf, %vf, %vb, %i) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  "llvm.intr.vp.fdiv"(%vf, %vf, %vb, %i) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  "llvm.intr.vp.fma"(%vf, %vf, %vf, %vb, %i) : (vector<4xf32>, vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  "llvm.intr.vp.fmul"(%vf, %vf, %vb, %i) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  "llvm.intr.vp.fmuladd"(%vf, %vf, %vf, %vb, %i) : (vector<4xf32>, vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  "llvm.intr.vp.fneg"(%vf, %vb, %i) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  "llvm.intr.vp.fpext"(%vf, %vb, %i) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  "llvm.intr.vp.fptosi"(%vf, %vb, %i) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  "llvm.intr.vp.fptoui"(%vf, %vb, %i) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  "llvm.intr.vp.fptrunc"(%vf, %vb, %i) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  "llvm.intr.vp.frem"(%vf, %vf, %vb, %i) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  "llvm.intr.vp.fsub"(%vf, %vf, %vb, %i) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  "llvm.intr.vp.inttoptr"(%vi, %vb, %i) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.load"(%p, %vb, %i) : (!llvm.ptr, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.lshr"(%vi, %vi, %vb, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.merge"(%vb, %vi, %vi, %i) : (vector<4xi1>, vector<4xi32>, vector<4xi32>, i32) -> vector<4xi32>
  "llvm.intr.vp.mul"(%vi, %vi, %vb, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.or"(%vi, %vi, %vb, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.ptrtoint"(%vp, %vb, %i) : (vector<4x!llvm.ptr>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.reduce.add"(%i, %vi, %vb, %i) : (i32, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.reduce.and"(%i, %vi, %vb, %i) : (i32, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.reduce.fadd"(%f, %vf, %vb, %i) : (f32, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  "llvm.intr.vp.reduce.fmax"(%f, %vf, %vb, %i) : (f32, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  "llvm.intr.vp.reduce.fmin"(%f, %vf, %vb, %i) : (f32, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  "llvm.intr.vp.reduce.fmul"(%f, %vf, %vb, %i) : (f32, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  "llvm.intr.vp.reduce.mul"(%i, %vi, %vb, %i) : (i32, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.reduce.or"(%i, %vi, %vb, %i) : (i32, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.reduce.smax"(%i, %vi, %vb, %i) : (i32, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.reduce.smin"(%i, %vi, %vb, %i) : (i32, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.reduce.umax"(%i, %vi, %vb, %i) : (i32, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.reduce.umin"(%i, %vi, %vb, %i) : (i32, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.reduce.xor"(%i, %vi, %vb, %i) : (i32, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.sdiv"(%vi, %vi, %vb, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.select"(%vb, %vi, %vi, %i) : (vector<4xi1>, vector<4xi32>, vector<4xi32>, i32) -> vector<4xi32>
  "llvm.intr.vp.sext"(%vi, %vb, %i) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.shl"(%vi, %vi, %vb, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.sitofp"(%vi, %vb, %i) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.smax"(%vi, %vi, %vb, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.smin"(%vi, %vi, %vb, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.srem"(%vi, %vi, %vb, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.store"(%vi, %p, %vb, %i) : (vector<4xi32>, !llvm.ptr, vector<4xi1>, i32) -> ()
  "llvm.intr.vp.sub"(%vi, %vi, %vb, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.trunc"(%vi, %vb, %i) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.udiv"(%vi, %vi, %vb, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.uitofp"(%vi, %vb, %i) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.umax"(%vi, %vi, %vb, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.umin"(%vi, %vi, %vb, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.urem"(%vi, %vi, %vb, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.xor"(%vi, %vi, %vb, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.zext"(%vi, %vb, %i) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vscale"() : () -> i32
  "llvm.intr.vector.interleave2"(%vi, %vi) : (vector<4xi32>, vector<4xi32>) -> vector<8xi32>
  llvm.return
}
