// flags: --llvm=12

// expected-error @+1 {{the 2021 custom syntax of 'func' is out of scope}}
func @f() {
  return
}

// -----

func.func @f(%a: f32) {
  // expected-error @+1 {{the 2021 custom syntax of 'addf' is out of scope}}
  %0 = addf %a, %a : f32
}

// -----

func.func @f(%a: f32) {
  // expected-error @+1 {{the 2021 custom syntax of 'std.addf' is out of scope}}
  %0 = std.addf %a, %a : f32
}

// -----

func.func @f() {
  // expected-error @+1 {{the 2021 custom syntax of 'constant' is out of scope}}
  %0 = constant 1 : i32
}

// -----

"func"() ({
  // expected-error @+1 {{the 2021 custom syntax of 'return' is out of scope}}
  return
}) {sym_name = "f", type = () -> ()} : () -> ()

// -----

func.func @f(%a: memref<f32>, %b: f32) {
  // expected-error @+1 {{the 2021 custom syntax of 'linalg.fill' is out of scope}}
  linalg.fill(%a, %b) : memref<f32>, f32
}

// -----

// expected-error @+1 {{the 2021 custom syntax of 'shape.const_size' is out of scope}}
%0 = shape.const_size 1

// -----

// expected-error @+1 {{'tensor.empty' is in LLVM 22}}
%0 = tensor.empty() : tensor<f32>

// -----

// expected-error @+1 {{'shape.meet' is in LLVM 22}}
"shape.meet"() : () -> ()

// -----

// expected-error @+1 {{unregistered dialect}}
"module_terminator"() : () -> ()

// -----

module {
  func.func @f() {
    %f = constant @f : () -> ()
    return
  }
}
