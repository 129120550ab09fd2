func.func private @callee(i8)

// mlir-opt drops the attributes, which may say how to pass the argument.
func.func @attributes(%x: i8) {
  %f = func.constant @callee : (i8) -> ()
  func.call_indirect %f(%x) {arg_attrs = [{llvm.signext}]} : (i8) -> ()
  return
}
func.func @attributes.want(%x: i8) {
  func.call @callee(%x) {arg_attrs = [{llvm.signext}]} : (i8) -> ()
  return
}
