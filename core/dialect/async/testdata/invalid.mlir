func.func @f(%t: !async.token) {
  // expected-error @+1 {{awaiting on a token must have empty result}}
  %0 = "async.await"(%t) : (!async.token) -> i8
  return
}

// -----

func.func @f(%v: !async.value<i16>) {
  // expected-error @+1 {{result type 'i8' does not match async value type 'i16'}}
  %0 = "async.await"(%v) : (!async.value<i16>) -> i8
  return
}

// -----

func.func @f(%x: i8) {
  // expected-error @+1 {{successor operand type #0 'i8' should match successor input type #0 '!async.value<i16>'}}
  %t, %v = async.execute -> !async.value<i16> {
    // expected-note @+1 {{region branch point}}
    async.yield %x : i8
  }
  return
}

// -----

func.func @f(%v: !async.value<i8>) {
  // expected-error @+1 {{async body region argument types do not match the execute operation arguments types}}
  %t = "async.execute"(%v) <{operandSegmentSizes = array<i32: 0, 1>}> ({
  ^bb0(%still: !async.value<i8>):
    async.yield
  }) : (!async.value<i8>) -> !async.token
  return
}

// -----

// expected-error @+1 {{result is expected to be at least of size 1, but got 0}}
async.func private @f()

// -----

// expected-error @+1 {{result type must be async value type or async token type, but got '!async.group'}}
async.func private @f() -> !async.group

// -----

// expected-error @+1 {{async token type is expected to appear as the 1st return value, but got 2}}
async.func private @f() -> (!async.token, !async.token)

// -----

async.func @f(%x: i8) -> !async.token {
  // expected-error @+1 {{operand types do not match the types returned from the parent FuncOp}}
  return %x : i8
}

// -----

func.func @f() {
  // expected-error @+1 {{'f' does not reference a valid async function}}
  %t = async.call @f() : () -> !async.token
  return
}

// -----

async.func private @g(i8) -> !async.token
func.func @f() {
  // expected-error @+1 {{incorrect number of operands for callee}}
  %t = async.call @g() : () -> !async.token
  return
}

// -----

// expected-error @+2 {{expected '<'}}
// expected-error @+1 {{failed to parse async value type}}
func.func private @f(!async.value)
