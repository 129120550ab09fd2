// mlir-opt keeps the low bits.
// expected-error @+1 {{zero point 300 does not fit in the storage type 'i8'}}
func.func private @f(!quant.uniform<i8:f32:{0:1}, {1.0:300}>)
