// flags: --mlir-print-op-generic
// The custom form that is printed is in differs.mlir.
func.func @write(%p: !spirv.ptr<i16, CrossWorkgroup>, %one: i16, %many: vector<8xi16>) {
  spirv.INTEL.SubgroupBlockWrite "CrossWorkgroup" %p, %one : i16
  spirv.INTEL.SubgroupBlockWrite "CrossWorkgroup" %p, %many : vector<8xi16>
  return
}
