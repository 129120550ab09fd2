// flags: --allow-unregistered-dialect
// The generic form numbers regions first, then types, then attributes.
%0 = "x.order"() ({
  "x.inner"() {m = affine_map<(i) -> (i + 1)>} : () -> ()
}) {b = affine_map<(i) -> (i + 2)>, a = affine_set<(i) : (i >= 0)>} : () -> memref<2xf32, affine_map<(i) -> (i + 3)>>
%1 = "x.leaf"() {b = affine_map<(i) -> (i + 4)>} : () -> memref<2xf32, affine_map<(i) -> (i + 5)>>

// -----

// Properties of unregistered operations and attributes of region arguments use
// an alias only if something else gives rise to it.
"x.props"() <{a = affine_map<(i) -> (i + 1)>, b = affine_map<(i) -> (i + 2)>}> : () -> ()
"x.props"() <[affine_map<(i) -> (i + 3)>]> : () -> ()
func.func @f(%a: i1 {x.a = affine_map<(i) -> (i + 4)>, x.b = affine_map<(i) -> (i + 2)>}) {
  return
}
"x.later"() {m = affine_map<(i) -> (i + 2)>} : () -> ()

// -----

// Aliases are defined by depth, types first; distinct numbers follow the text.
!long = tuple<i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1>
"x.depth"() {
  a = distinct[7]<>,
  b = distinct[8]<[[affine_map<(i) -> (i)>]]>,
  c = distinct[9]<!long>,
  d = distinct[10]<"flat">,
  e = tuple<i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1>,
  f = loc(callsite("callee" at "file":1:2)),
  g = [distinct[7]<>, distinct[11]<>]
} : () -> ()

// -----

// Resources are listed in the order of the text, and unused ones are dropped.
"x.blobs"() {a = dense_resource<"second one"> : tensor<1xi8>, b = distinct[0]<dense_resource<first> : tensor<2xi8>>, c = dense_resource<missing> : tensor<1xi8>} : () -> ()
{-#
  dialect_resources: {builtin: {unused: "0x0100000000", "second one": "0x01000000ff", first: "0x100000000102"}},
  external_resources: {tool: {flag: true, "a text": "x\"y"}, other: {blob: "0x0100000007"}}
#-}
