// flags: --irdl-file=testdata/loaded/geo.irdl
func.func @f(%p: !geo.point<f32, f32>, %i: index, %o: !geo.origin<>) {
  %0 = "geo.norm"(%p) : (!geo.point<f32, f32>) -> f32
  "geo.path"(%p, %p, %p) {operandSegmentSizes = array<i32: 1, 2, 0>} : (!geo.point<f32, f32>, !geo.point<f32, f32>, !geo.point<f32, f32>) -> (bf16, bf16)
  "geo.path"(%p, %i) {operandSegmentSizes = array<i32: 1, 0, 1>} : (!geo.point<f32, f32>, index) -> bf16
  "geo.label"() {name = #geo.origin_name<"home", [1]>} : () -> (tuple<>, tuple<>)
  "geo.scope"() ({
  ^bb0(%x: i32):
    llvm.unreachable
  }, {}, {}) : () -> ()
  return
}
