// mlir-opt drops the attributes of these loops.
#sparse = #sparse_tensor.encoding<{ map = (d0) -> (d0 : compressed) }>
module {
  func.func @f(%arg0: !sparse_tensor.iter_space<#sparse, lvls = 0>) {
    sparse_tensor.iterate %arg1 in %arg0 : !sparse_tensor.iter_space<#sparse, lvls = 0>  {
    } {x.tag}
    sparse_tensor.coiterate (%arg0) : (!sparse_tensor.iter_space<#sparse, lvls = 0>)
    case %arg1 {
    } {x.tag}
    return
  }
}
// -----
// mlir-opt keeps the low bits.
// expected-error @+1 {{expected structured size to be <= 255}}
#a = #sparse_tensor.encoding<{ map = (i) -> (i : structured[2, 256]) }>
// -----
// mlir-opt reads a level that is not there.
// expected-error @+1 {{failed to infer lvlToDim from dimToLvl}}
#a = #sparse_tensor.encoding<{ map = (i, j) -> (i floordiv 2 : dense, j floordiv 2 : dense, j mod 2 : dense) }>
// -----
// mlir-opt crashes.
// expected-error @+1 {{expected an iteration space}}
"sparse_tensor.coiterate"() <{cases = [], crdUsedLvls = 0, operandSegmentSizes = array<i32: 0, 0>}> : () -> ()
