func.func @f(%i32: i32) {
  // expected-error @+1 {{reduction are only available when id is 0}}
  "nvvm.barrier"(%i32, %i32, %i32) <{operandSegmentSizes = array<i32: 1, 1, 1>}> : (i32, i32, i32) -> ()
  return
}

// -----

func.func @f(%i32: i32) {
  // expected-error @+1 {{barrier id is missing, it should be set between 0 to 15}}
  %0 = "nvvm.barrier"(%i32) <{operandSegmentSizes = array<i32: 0, 1, 0>}> : (i32) -> i32
  return
}

// -----

func.func @f(%i32: i32) {
  // expected-error @+1 {{reduction predicate and reduction operation must be specified together}}
  "nvvm.barrier"(%i32) <{operandSegmentSizes = array<i32: 0, 0, 1>}> : (i32) -> ()
  return
}

// -----

func.func @f(%i128: i128) {
  // expected-error @+1 {{get_first_cta_id_x, get_first_cta_id_y, get_first_cta_id_z query types return an i32}}
  %0 = "nvvm.clusterlaunchcontrol.query.cancel"(%i128) <{query_type = #nvvm<cluster_launch_control_query_type get_first_cta_id_z>}> : (i128) -> i1
  return
}

// -----

func.func @f(%i128: i128) {
  // expected-error @+1 {{is_canceled query type returns an i1}}
  %0 = "nvvm.clusterlaunchcontrol.query.cancel"(%i128) <{query_type = #nvvm<cluster_launch_control_query_type is_canceled>}> : (i128) -> i32
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{generic proxy not a supported proxy kind}}
  "nvvm.fence.proxy"() <{kind = #nvvm.proxy_kind<generic>}> : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{tensormap proxy is not a supported proxy kind}}
  "nvvm.fence.proxy"() <{kind = #nvvm.proxy_kind<tensormap>}> : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{only async_shared fence can have space attribute}}
  "nvvm.fence.proxy"() <{kind = #nvvm.proxy_kind<async>, space = #nvvm.shared_space<cta>}> : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{async_shared fence requires space attribute}}
  "nvvm.fence.proxy"() <{kind = #nvvm.proxy_kind<async.shared>}> : () -> ()
  return
}

// -----

func.func @f(%ptr: !llvm.ptr, %i32: i32) {
  // expected-error @+1 {{uni-directional proxies only support generic for from_proxy attribute}}
  "nvvm.fence.proxy.acquire"(%ptr, %i32) <{scope = #nvvm.mem_scope<gpu>, fromProxy = #nvvm.proxy_kind<alias>}> : (!llvm.ptr, i32) -> ()
  return
}

// -----

func.func @f(%ptr: !llvm.ptr, %i32: i32) {
  // expected-error @+1 {{uni-directional proxies only support tensormap for to_proxy attribute}}
  "nvvm.fence.proxy.acquire"(%ptr, %i32) <{scope = #nvvm.mem_scope<cta>, toProxy = #nvvm.proxy_kind<alias>}> : (!llvm.ptr, i32) -> ()
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{uni-directional proxies only support generic for from_proxy attribute}}
  "nvvm.fence.proxy.release"() <{scope = #nvvm.mem_scope<cluster>, fromProxy = #nvvm.proxy_kind<tensormap>}> : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{uni-directional proxies only support tensormap for to_proxy attribute}}
  "nvvm.fence.proxy.release"() <{scope = #nvvm.mem_scope<sys>, toProxy = #nvvm.proxy_kind<alias>}> : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{only acquire and release semantics are supported}}
  "nvvm.fence.proxy.sync_restrict"() <{order = #nvvm.mem_order<sc>}> : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{only generic is support for from_proxy attribute}}
  "nvvm.fence.proxy.sync_restrict"() <{order = #nvvm.mem_order<release>, fromProxy = #nvvm.proxy_kind<async.shared>}> : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{only async is supported for to_proxy attribute}}
  "nvvm.fence.proxy.sync_restrict"() <{order = #nvvm.mem_order<acquire>, toProxy = #nvvm.proxy_kind<alias>}> : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{only acquire and release semantics are supported}}
  "nvvm.fence.sync_restrict"() <{order = #nvvm.mem_order<sc>}> : () -> ()
  return
}

// -----

func.func @f(%ptr: !llvm.ptr, %i32: i32) {
  // expected-error @+1 {{failed to verify that Valid address-space check(or mapping) for mapa Op}}
  %0 = "nvvm.mapa"(%ptr, %i32) : (!llvm.ptr, i32) -> !llvm.ptr<7>
  return
}

// -----

func.func @f(%i32: i32, %i64: i64) {
  // expected-error @+1 {{match.sync 'any' returns an i32}}
  %0 = "nvvm.match.sync"(%i32, %i64) <{kind = #nvvm<match_sync_kind any>}> : (i32, i64) -> !llvm.struct<(i32)>
  return
}

// -----

func.func @f(%i32: i32) {
  // expected-error @+1 {{match.sync 'all' returns a two element struct with first element as i32 and second element as i1}}
  %0 = "nvvm.match.sync"(%i32, %i32) <{kind = #nvvm<match_sync_kind all>}> : (i32, i32) -> i32
  return
}

// -----

func.func @f(%ptr: !llvm.ptr, %i32: i32) {
  // expected-error @+1 {{mbarrier scope must be either CTA or Cluster}}
  "nvvm.mbarrier.arrive"(%ptr, %i32) <{scope = #nvvm.mem_scope<sys>}> : (!llvm.ptr, i32) -> ()
  return
}

// -----

func.func @f(%ptr7: !llvm.ptr<7>) {
  // expected-error @+1 {{mbarrier in shared_cluster space cannot return any value}}
  %0 = "nvvm.mbarrier.arrive"(%ptr7) : (!llvm.ptr<7>) -> i64
  return
}

// -----

func.func @f(%ptr: !llvm.ptr, %i32: i32, %i1: i1) {
  // expected-error @+1 {{return-value is not supported when using predicate}}
  %0 = "nvvm.mbarrier.arrive.expect_tx"(%ptr, %i32, %i1) : (!llvm.ptr, i32, i1) -> i64
  return
}

// -----

func.func @f(%ptr: !llvm.ptr, %i32: i32, %i1: i1) {
  // expected-error @+1 {{mbarrier scope must be CTA when using predicate}}
  %0 = "nvvm.mbarrier.arrive.expect_tx"(%ptr, %i32, %i1) <{scope = #nvvm.mem_scope<gpu>, relaxed = true}> : (!llvm.ptr, i32, i1) -> i64
  return
}

// -----

func.func @f(%ptr7: !llvm.ptr<7>, %i32: i32, %i1: i1) {
  // expected-error @+1 {{mbarrier in shared_cluster space is not supported when using predicate}}
  "nvvm.mbarrier.arrive.expect_tx"(%ptr7, %i32, %i1) : (!llvm.ptr<7>, i32, i1) -> ()
  return
}

// -----

func.func @f(%ptr: !llvm.ptr, %i32: i32, %i1: i1) {
  // expected-error @+1 {{mbarrier with relaxed semantics is not supported when using predicate}}
  "nvvm.mbarrier.arrive.expect_tx"(%ptr, %i32, %i1) <{relaxed = true}> : (!llvm.ptr, i32, i1) -> ()
  return
}

// -----

func.func @f(%ptr: !llvm.ptr, %i32: i32) {
  // expected-error @+1 {{mbarrier scope must be either CTA or Cluster}}
  "nvvm.mbarrier.arrive.expect_tx"(%ptr, %i32) <{scope = #nvvm.mem_scope<sys>}> : (!llvm.ptr, i32) -> ()
  return
}

// -----

func.func @f(%ptr7: !llvm.ptr<7>, %i32: i32) {
  // expected-error @+1 {{mbarrier in shared_cluster space cannot return any value}}
  %0 = "nvvm.mbarrier.arrive.expect_tx"(%ptr7, %i32) : (!llvm.ptr<7>, i32) -> i64
  return
}

// -----

func.func @f(%ptr: !llvm.ptr) {
  // expected-error @+1 {{mbarrier scope must be either CTA or Cluster}}
  "nvvm.mbarrier.arrive_drop"(%ptr) <{scope = #nvvm.mem_scope<gpu>}> : (!llvm.ptr) -> ()
  return
}

// -----

func.func @f(%ptr7: !llvm.ptr<7>) {
  // expected-error @+1 {{mbarrier in shared_cluster space cannot return any value}}
  %0 = "nvvm.mbarrier.arrive_drop"(%ptr7) : (!llvm.ptr<7>) -> i64
  return
}

// -----

func.func @f(%ptr7: !llvm.ptr<7>, %i32: i32) {
  // expected-error @+1 {{mbarrier in shared_cluster space cannot return any value}}
  %0 = "nvvm.mbarrier.arrive_drop.expect_tx"(%ptr7, %i32) : (!llvm.ptr<7>, i32) -> i64
  return
}

// -----

func.func @f(%ptr: !llvm.ptr, %i32: i32) {
  // expected-error @+1 {{mbarrier scope must be either CTA or Cluster}}
  "nvvm.mbarrier.arrive_drop.expect_tx"(%ptr, %i32) <{scope = #nvvm.mem_scope<gpu>}> : (!llvm.ptr, i32) -> ()
  return
}

// -----

func.func @f(%ptr3: !llvm.ptr<3>, %i32: i32) {
  // expected-error @+1 {{mbarrier scope must be either CTA or Cluster}}
  "nvvm.mbarrier.complete_tx"(%ptr3, %i32) <{scope = #nvvm.mem_scope<gpu>}> : (!llvm.ptr<3>, i32) -> ()
  return
}

// -----

func.func @f(%ptr3: !llvm.ptr<3>, %i32: i32) {
  // expected-error @+1 {{mbarrier scope must be either CTA or Cluster}}
  "nvvm.mbarrier.expect_tx"(%ptr3, %i32) <{scope = #nvvm.mem_scope<gpu>}> : (!llvm.ptr<3>, i32) -> ()
  return
}

// -----

func.func @f(%ptr3: !llvm.ptr<3>, %i32: i32) {
  // expected-error @+1 {{mbarrier scope must be either CTA or Cluster}}
  %0 = "nvvm.mbarrier.test.wait"(%ptr3, %i32) <{scope = #nvvm.mem_scope<sys>}> : (!llvm.ptr<3>, i32) -> i1
  return
}

// -----

func.func @f(%ptr: !llvm.ptr, %i32: i32) {
  // expected-error @+1 {{mbarrier scope must be either CTA or Cluster}}
  %0 = "nvvm.mbarrier.try_wait"(%ptr, %i32) <{scope = #nvvm.mem_scope<gpu>}> : (!llvm.ptr, i32) -> i1
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{either `id` or `mask` must be set}}
  "nvvm.pmevent"() : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{`id` and `mask` cannot be set at the same time}}
  "nvvm.pmevent"() <{maskedEventId = 8 : i16, eventId = 8 : i32}> : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{`id` must be between 0 and 15}}
  "nvvm.pmevent"() <{eventId = 16 : i32}> : () -> ()
  return
}

// -----

func.func @f(%i32: i32) {
  // expected-error @+1 {{mode 'ecl' does not accept 'hi' operand.}}
  %0 = "nvvm.prmt"(%i32, %i32, %i32) <{mode = #nvvm.permute_mode<ecl>}> : (i32, i32, i32) -> i32
  return
}

// -----

func.func @f(%i32: i32) {
  // expected-error @+1 {{mode 'b4e' requires 'hi' operand.}}
  %0 = "nvvm.prmt"(%i32, %i32) <{mode = #nvvm.permute_mode<b4e>}> : (i32, i32) -> i32
  return
}

// -----

func.func @f(%f32: f32, %i32: i32) {
  // expected-error @+1 {{'xor' redux kind unsupported with 'f32' type. Only supported type is 'i32'.}}
  %0 = "nvvm.redux.sync"(%f32, %i32) <{kind = #nvvm<redux_kind xor>}> : (f32, i32) -> f32
  return
}

// -----

func.func @f(%i32: i32) {
  // expected-error @+1 {{nan attribute is supported only for f32 type}}
  %0 = "nvvm.redux.sync"(%i32, %i32) <{kind = #nvvm<redux_kind min>, nan = true}> : (i32, i32) -> i32
  return
}

// -----

func.func @f(%i32: i32) {
  // expected-error @+1 {{abs attribute is supported only for f32 type}}
  %0 = "nvvm.redux.sync"(%i32, %i32) <{kind = #nvvm<redux_kind or>, abs = true}> : (i32, i32) -> i32
  return
}

// -----

func.func @f(%i32: i32) {
  // expected-error @+1 {{'fmin' redux kind unsupported with 'i32' type. Only supported type is 'f32'.}}
  %0 = "nvvm.redux.sync"(%i32, %i32) <{kind = #nvvm<redux_kind fmin>}> : (i32, i32) -> i32
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{new register size must be multiple of 8}}
  "nvvm.setmaxregister"() <{regCount = 4 : i32, action = #nvvm<action increase>}> : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{new register size must be in between 24 to 256}}
  "nvvm.setmaxregister"() <{regCount = 0 : i32, action = #nvvm<action increase>}> : () -> ()
  return
}

// -----

func.func @f(%i32: i32) {
  // expected-error @+1 {{"return_value_and_is_valid" attribute must be specified when the return type is a struct type}}
  %0 = "nvvm.shfl.sync"(%i32, %i32, %i32, %i32) <{kind = #nvvm<shfl_kind up>}> : (i32, i32, i32, i32) -> !llvm.struct<(i32)>
  return
}

// -----

func.func @f(%i32: i32) {
  // expected-error @+1 {{expected return type to be a two-element struct}}
  %0 = "nvvm.shfl.sync"(%i32, %i32, %i32, %i32) <{kind = #nvvm<shfl_kind up>, return_value_and_is_valid}> : (i32, i32, i32, i32) -> i32
  return
}

// -----

func.func @f(%i32: i32, %f32: f32) {
  // expected-error @+1 {{expected first element in the returned struct to be of type 'f32' but got 'i32' instead}}
  %0 = "nvvm.shfl.sync"(%i32, %f32, %i32, %i32) <{kind = #nvvm<shfl_kind up>, return_value_and_is_valid}> : (i32, f32, i32, i32) -> !llvm.struct<(i32, i1)>
  return
}

// -----

func.func @f(%i32: i32, %f32: f32) {
  // expected-error @+1 {{expected return type to be of type 'f32' but got 'i32' instead}}
  %0 = "nvvm.shfl.sync"(%i32, %f32, %i32, %i32) <{kind = #nvvm<shfl_kind up>}> : (i32, f32, i32, i32) -> i32
  return
}

// -----

func.func @f(%i32: i32) {
  // expected-error @+1 {{expected second element in the returned struct to be of type 'i1' but got 'i32' instead}}
  %0 = "nvvm.shfl.sync"(%i32, %i32, %i32, %i32) <{kind = #nvvm<shfl_kind up>, return_value_and_is_valid}> : (i32, i32, i32, i32) -> !llvm.struct<(i32, i32)>
  return
}

// -----

func.func @f(%i32: i32, %i1: i1) {
  // expected-error @+1 {{vote.sync 'any', 'all' and 'uni' returns an i1}}
  %0 = "nvvm.vote.sync"(%i32, %i1) <{kind = #nvvm<vote_sync_kind uni>}> : (i32, i1) -> i32
  return
}

// -----

func.func @f(%i32: i32, %i1: i1) {
  // expected-error @+1 {{vote.sync 'ballot' returns an i32}}
  %0 = "nvvm.vote.sync"(%i32, %i1) <{kind = #nvvm<vote_sync_kind ballot>}> : (i32, i1) -> i1
  return
}
