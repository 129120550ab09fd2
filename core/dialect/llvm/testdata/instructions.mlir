// Each operation appears without its optional parts, and again with them.
#access_group = #llvm.access_group<id = distinct[0]<>>
#alias_scope_domain = #llvm.alias_scope_domain<id = "d">
#tbaa_root = #llvm.tbaa_root
#alias_scope = #llvm.alias_scope<id = "s", domain = #alias_scope_domain>
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "int", members = {<#tbaa_root, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc, access_type = #tbaa_type_desc, offset = 0>
llvm.func @instructions(%b: i1, %c: i8, %i: i32, %l: i64, %f: f32, %p: !llvm.ptr, %vi: vector<4xi32>, %vf: vector<4xf32>, %vb: vector<4xi1>, %vp: vector<4x!llvm.ptr>, %s: !llvm.struct<(i32, i1)>, %vw: vector<8xi32>, %vl: vector<4xi64>, %t: !llvm.token, %sf: !llvm.struct<(f32, f32)>) {
  llvm.add %i, %i : i32
  llvm.add %vl, %vl overflow<nsw, nuw> : vector<4xi64>
  llvm.addrspacecast %p : !llvm.ptr to !llvm.ptr
  llvm.addrspacecast %vp : vector<4x!llvm.ptr> to vector<4x!llvm.ptr>
  llvm.alloca %i x i16 : (i32) -> !llvm.ptr
  llvm.alloca inalloca %l x i16 {alignment = 4 : i64} : (i64) -> !llvm.ptr
  llvm.and %i, %i : i32
  llvm.and %vl, %vl : vector<4xi64>
  llvm.ashr %i, %i : i32
  llvm.ashr exact %vl, %vl : vector<4xi64>
  llvm.atomicrmw add %p, %i seq_cst : !llvm.ptr, i32
  llvm.atomicrmw volatile add %p, %i syncscope("agent") seq_cst {access_groups = [#access_group], alias_scopes = [#alias_scope], alignment = 4 : i64, noalias_scopes = [#alias_scope], tbaa = [#tbaa_tag]} : !llvm.ptr, i32
  llvm.bitcast %i : i32 to i32
  llvm.bitcast %vf : vector<4xf32> to vector<4xf32>
  llvm.cmpxchg %p, %i, %i seq_cst seq_cst : !llvm.ptr, i32
  llvm.cmpxchg weak volatile %p, %i, %i syncscope("agent") seq_cst seq_cst {access_groups = [#access_group], alias_scopes = [#alias_scope], alignment = 4 : i64, noalias_scopes = [#alias_scope], tbaa = [#tbaa_tag]} : !llvm.ptr, i32
  llvm.extractelement %vi[%i : i32] : vector<4xi32>
  llvm.extractelement %vw[%l : i64] : vector<8xi32>
  llvm.extractvalue %s[0] : !llvm.struct<(i32, i1)>
  llvm.fadd %f, %f : f32
  llvm.fadd %vf, %vf {fastmathFlags = #llvm.fastmath<nnan, contract>} : vector<4xf32>
  llvm.fcmp "ogt" %f, %f : f32
  llvm.fcmp "ogt" %vf, %vf {fastmathFlags = #llvm.fastmath<nnan, contract>} : vector<4xf32>
  llvm.fdiv %f, %f : f32
  llvm.fdiv %vf, %vf {fastmathFlags = #llvm.fastmath<nnan, contract>} : vector<4xf32>
  llvm.fence seq_cst
  llvm.fence syncscope("agent") seq_cst
  llvm.fmul %f, %f : f32
  llvm.fmul %vf, %vf {fastmathFlags = #llvm.fastmath<nnan, contract>} : vector<4xf32>
  llvm.fneg %f : f32
  llvm.fneg %vf {fastmathFlags = #llvm.fastmath<nnan, contract>} : vector<4xf32>
  llvm.fpext %f : f32 to f32
  llvm.fpext %vf : vector<4xf32> to vector<4xf32>
  llvm.fptosi %f : f32 to i32
  llvm.fptosi %vf : vector<4xf32> to vector<4xi64>
  llvm.fptoui %f : f32 to i32
  llvm.fptoui %vf : vector<4xf32> to vector<4xi64>
  llvm.fptrunc %f : f32 to f32
  llvm.fptrunc %vf : vector<4xf32> to vector<4xf32>
  llvm.freeze %i : i32
  llvm.frem %f, %f : f32
  llvm.frem %vf, %vf {fastmathFlags = #llvm.fastmath<nnan, contract>} : vector<4xf32>
  llvm.fsub %f, %f : f32
  llvm.fsub %vf, %vf {fastmathFlags = #llvm.fastmath<nnan, contract>} : vector<4xf32>
  llvm.icmp "sle" %i, %i : i32
  llvm.icmp "sle" %vp, %vp : vector<4x!llvm.ptr>
  llvm.insertelement %i, %vi[%i : i32] : vector<4xi32>
  llvm.insertelement %i, %vw[%l : i64] : vector<8xi32>
  llvm.insertvalue %i, %s[0] : !llvm.struct<(i32, i1)>
  llvm.inttoptr %i : i32 to !llvm.ptr
  llvm.inttoptr %vl dereferenceable<bytes = 8> : vector<4xi64> to !llvm.ptr
  llvm.load %p : !llvm.ptr -> i32
  llvm.load volatile %p atomic syncscope("agent") seq_cst invariant invariant_group dereferenceable<bytes = 8> {access_groups = [#access_group], alias_scopes = [#alias_scope], alignment = 4 : i64, noalias_scopes = [#alias_scope], nontemporal, tbaa = [#tbaa_tag]} : !llvm.ptr -> !llvm.ptr
  llvm.lshr %i, %i : i32
  llvm.lshr exact %vl, %vl : vector<4xi64>
  llvm.mlir.none : !llvm.token
  llvm.mlir.poison : i32
  llvm.mlir.undef : i32
  llvm.mlir.zero : i32
  llvm.mul %i, %i : i32
  llvm.mul %vl, %vl overflow<nsw, nuw> : vector<4xi64>
  llvm.or %i, %i : i32
  llvm.or disjoint %vl, %vl : vector<4xi64>
  llvm.ptrtoint %p : !llvm.ptr to i32
  llvm.ptrtoint %vp : vector<4x!llvm.ptr> to vector<4xi64>
  llvm.sdiv %i, %i : i32
  llvm.sdiv exact %vl, %vl : vector<4xi64>
  llvm.select %b, %i, %i : i1, i32
  llvm.select %vb, %i, %i {fastmathFlags = #llvm.fastmath<nnan, contract>} : vector<4xi1>, i32
  llvm.sext %i : i32 to i64
  llvm.sext %vi : vector<4xi32> to vector<4xi64>
  llvm.shl %i, %i : i32
  llvm.shl %vl, %vl overflow<nsw, nuw> : vector<4xi64>
  llvm.shufflevector %vi, %vi [0, 1, 2, 3] : vector<4xi32>
  llvm.shufflevector %vw, %vw [0, 1, 2, 3] : vector<8xi32>
  llvm.sitofp %i : i32 to f32
  llvm.sitofp %vl : vector<4xi64> to vector<4xf32>
  llvm.srem %i, %i : i32
  llvm.srem %vl, %vl : vector<4xi64>
  llvm.store %i, %p : i32, !llvm.ptr
  llvm.store volatile %p, %p atomic syncscope("agent") seq_cst invariant_group {access_groups = [#access_group], alias_scopes = [#alias_scope], alignment = 4 : i64, noalias_scopes = [#alias_scope], nontemporal, tbaa = [#tbaa_tag]} : !llvm.ptr, !llvm.ptr
  llvm.sub %i, %i : i32
  llvm.sub %vl, %vl overflow<nsw, nuw> : vector<4xi64>
  llvm.trunc %i : i32 to i32
  llvm.trunc %vl overflow<nsw, nuw> : vector<4xi64> to vector<4xi64>
  llvm.udiv %i, %i : i32
  llvm.udiv exact %vl, %vl : vector<4xi64>
  llvm.uitofp %i : i32 to f32
  llvm.uitofp nneg %vl : vector<4xi64> to vector<4xf32>
  llvm.urem %i, %i : i32
  llvm.urem %vl, %vl : vector<4xi64>
  llvm.va_arg %p : (!llvm.ptr) -> i32
  llvm.xor %i, %i : i32
  llvm.xor %vl, %vl : vector<4xi64>
  llvm.zext %i : i32 to i64
  llvm.zext nneg %vi : vector<4xi32> to vector<4xi64>
  llvm.return
}
