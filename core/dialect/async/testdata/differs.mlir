// mlir-opt reads past the results.
func.func @f(%v: !async.value<i16>) {
  // expected-error @+1 {{awaiting on a value must have a result of type 'i16'}}
  "async.await"(%v) : (!async.value<i16>) -> ()
  return
}

// -----

// mlir-opt takes the token for a value.
func.func @f(%t: !async.token) {
  // expected-error @+1 {{async body region argument types do not match}}
  %0 = async.execute (%t as %inner: !async.token) {
    async.yield
  }
  return
}
