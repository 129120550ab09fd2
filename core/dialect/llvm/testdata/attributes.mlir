// flags: --allow-unregistered-dialect
"test.enums"() {a = #llvm.cconv<cc_10>, b = #llvm<comdat largest>, c = #llvm.fastmath<fast>, d = #llvm.fastmath<nsz, afn>, e = #llvm.framePointerKind<"non-leaf">, f = #llvm.linkage<weak_odr>, g = #llvm.overflow<nuw, nsw>, h = #llvm.tailcallkind<notail>, i = #llvm.uwtableKind<async>} : () -> ()
"test.values"() {a = #llvm.poison, b = #llvm.undef, c = #llvm.zero, d = #llvm<dso_local_equivalent @f>, e = #llvm.blockaddress<function = @f, tag = <id = 3>>, f = #llvm.blocktag<id = 9>, g = #llvm.address_space<5>} : () -> ()
"test.ranges"() {a = #llvm.constant_range<i8, 255, -128>, b = #llvm.constant_range<i8, 256, 1000>, c = #llvm.constant_range<i128, -1, 18446744073709551616>, d = #llvm.constant_range<i1, 0, 1>, e = #llvm.constant_range<ui16, 2, 3>, f = #llvm.vscale_range<minRange = 1 : i32, maxRange = 16 : i32>} : () -> ()
"test.hints"() {a = #llvm.dereferenceable<bytes = 4>, b = #llvm.dereferenceable<bytes = 4, mayBeNull = true>, c = #llvm.vec_type_hint<hint = vector<2xi8>>, d = #llvm.vec_type_hint<hint = i8, is_signed = true>, e = #llvm.mlir.workgroup_attribution<64 : i64, f16>, f = #llvm.mmra_tag<"fence":"local">} : () -> ()
"test.memory"() {a = #llvm.memory_effects<other = none, argMem = read, inaccessibleMem = write, errnoMem = readwrite, targetMem0 = none, targetMem1 = read>} : () -> ()
"test.targets"() {a = #llvm.target<triple = "riscv64", chip = "rocket">, b = #llvm.target<triple = "t", chip = "c", features = <["+m", "-a"]>>, c = #llvm.target_features<[]>, d = #llvm.dependent_libraries<"m", "z">} : () -> ()

// -----
#domain = #llvm.alias_scope_domain<id = distinct[0]<>, description = "kernel">
#root = #llvm.tbaa_root<id = "all">
#byte = #llvm.tbaa_type_desc<id = "byte", members = {<#root, 0>}>
#both = #llvm.tbaa_type_desc<id = "both", members = {<#byte, 0>, #llvm.tbaa_member<#byte, 1>}>
"test.scopes"() {a = #llvm.alias_scope<id = distinct[1]<>, domain = #domain, description = "in">, b = #llvm.alias_scope<id = "out", domain = <id = "other">>} : () -> ()
"test.tbaa"() {a = #llvm.tbaa_tag<base_type = #both, access_type = #byte, offset = 1, constant = true>, b = #llvm.tbaa_root, c = #llvm.tbaa_member<#root, -4>} : () -> ()

// -----
#after = #llvm.loop_annotation<mustProgress = true>
"test.loops"() {empty = #llvm.loop_annotation<>, full = #llvm.loop_annotation<
  disableNonforced = true,
  vectorize = <disable = false, predicateEnable = true, scalableEnable = false, width = 8 : i32, followupVectorized = #after, followupEpilogue = #after, followupAll = #after>,
  interleave = #llvm.loop_interleave<count = 2 : i32>,
  unroll = #llvm.loop_unroll<disable = true, count = 3 : i32, runtimeDisable = true, full = false, followupUnrolled = #after, followupRemainder = #after, followupAll = #after>,
  unrollAndJam = #llvm.loop_unroll_and_jam<disable = false, count = 5 : i32, followupOuter = #after, followupInner = #after, followupRemainderOuter = #after, followupRemainderInner = #after, followupAll = #after>,
  licm = #llvm.loop_licm<disable = true, versioningDisable = false>,
  distribute = #llvm.loop_distribute<disable = true, followupCoincident = #after, followupSequential = #after, followupFallback = #after, followupAll = #after>,
  pipeline = #llvm.loop_pipeline<disable = false, initiationinterval = 7 : i32>,
  peeled = #llvm.loop_peeled<count = 1 : i32>, unswitch = #llvm.loop_unswitch<partialDisable = true>,
  mustProgress = false, isVectorized = true, startLoc = loc(fused<"first">["k.c":1:1]), endLoc = loc(fused<"last">["k.c":9:1]),
  parallelAccesses = #llvm.access_group<id = distinct[0]<>>, #llvm.access_group<id = distinct[1]<>>>,
  other = #llvm.loop_vectorize<>} : () -> ()
