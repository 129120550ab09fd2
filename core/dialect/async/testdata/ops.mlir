func.func @regions(%ready: !async.token, %x: !async.value<f32>, %m: !async.value<memref<2xi8>>) -> f32 {
  %idle = async.execute {
    async.yield
  }
  %done, %sum:2 = async.execute [%ready, %idle] (%x as %a: !async.value<f32>, %m as %b: !async.value<memref<2xi8>>)
      -> (!async.value<f32>, !async.value<memref<2xi8>>) attributes {task.priority = 2 : i32} {
    %twice = arith.addf %a, %a : f32
    async.yield %twice, %b : f32, memref<2xi8>
  }
  %last, %one = async.execute [] () -> !async.value<f32> {
    %c = arith.constant 1.0 : f32
    async.yield %c : f32
  }
  async.await %done : !async.token
  %result = async.await %sum#0 : !async.value<f32>
  return %result : f32
}

func.func @groups(%size: index, %t: !async.token, %v: !async.value<i1>) {
  %group = async.create_group %size : !async.group
  %first = async.add_to_group %t, %group : !async.token
  %second = async.add_to_group %v, %group : !async.value<i1>
  async.await_all %group
  return
}

// -----

async.func private @fetch(index) -> !async.value<i64>

async.func @pipeline(%key: index) -> (!async.token, !async.value<i64>) {
  %pending = call @fetch(%key) : (index) -> !async.value<i64>
  %value = await %pending : !async.value<i64>
  return %value : i64
}

async.func @signal() -> !async.token {
  return
}

// -----

func.func @coroutine(%x: f64, %n: index) {
  %id = async.coro.id
  %handle = async.coro.begin %id
  %storage = async.runtime.create : !async.value<f64>
  %token = async.runtime.create : !async.token
  %group = async.runtime.create_group %n : !async.group
  %rank = async.runtime.add_to_group %token, %group : !async.token
  %threads = async.runtime.num_worker_threads : index
  async.runtime.add_ref %storage {count = 2 : i64} : !async.value<f64>
  %state = async.coro.save %handle
  async.runtime.await_and_resume %token, %handle : !async.token
  async.coro.suspend %state, ^suspended, ^resumed, ^cleanup
^resumed:
  async.runtime.store %x, %storage : !async.value<f64>
  async.runtime.set_available %storage : !async.value<f64>
  async.runtime.set_error %token : !async.token
  async.runtime.await %group : !async.group
  %failed = async.runtime.is_error %group : !async.group
  %loaded = async.runtime.load %storage : !async.value<f64>
  async.runtime.resume %handle
  cf.br ^cleanup
^cleanup:
  async.runtime.drop_ref %storage {count = 1 : i64} : !async.value<f64>
  async.coro.free %id, %handle
  cf.br ^suspended
^suspended:
  async.coro.end %handle
  return
}
