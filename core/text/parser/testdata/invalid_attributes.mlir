// flags: --allow-unregistered-dialect
// expected-error @+1 {{expected 'true' or 'false' values for i1 type}}
"t.op"() {a = array<i1: 1>} : () -> ()

// -----
// expected-error @+2 {{unexpected decimal integer literal for a floating point value}}
// expected-note @+1 {{add a trailing dot to make the literal a float}}
"t.op"() {a = array<f32: 1>} : () -> ()

// -----
// expected-error @+1 {{expected floating point literal}}
"t.op"() {a = array<f32: true>} : () -> ()

// -----
// expected-error @+2 {{expected non-function type}}
// expected-error @+1 {{expected an integer or floating point type}}
"t.op"() {a = array<>} : () -> ()

// -----
// expected-error @+1 {{integer constant out of range for attribute}}
"t.op"() {a = -0 : i32} : () -> ()

// -----
// expected-error @+1 {{integer constant out of range for attribute}}
"t.op"() {a = -0} : () -> ()

// -----
// expected-error @+1 {{integer constant out of range for attribute}}
"t.op"() {a = -1 : i0} : () -> ()

// -----
// expected-error @+1 {{integer constant out of range for attribute}}
"t.op"() {a = 1 : i0} : () -> ()

// -----
// expected-error @+1 {{integer constant out of range for attribute}}
"t.op"() {a = -129 : i8} : () -> ()

// -----
// expected-error @+1 {{integer constant out of range for attribute}}
"t.op"() {a = 128 : si8} : () -> ()

// -----
// expected-error @+1 {{integer constant out of range for attribute}}
"t.op"() {a = 18446744073709551615 : index} : () -> ()

// -----
// expected-error @+1 {{integer constant out of range for attribute}}
"t.op"() {a = -0 : i128} : () -> ()

// -----
// expected-error @+1 {{hexadecimal float constant out of range for type}}
"t.op"() {a = 0x17fc00001 : f32} : () -> ()

// -----
// expected-error @+2 {{unexpected decimal integer literal for a floating point value}}
// expected-note @+1 {{add a trailing dot to make the literal a float}}
"t.op"() {a = 1 : f32} : () -> ()

// -----
// expected-error @+1 {{hexadecimal float literal should not have a leading minus}}
"t.op"() {a = -0x1 : f32} : () -> ()

// -----
// expected-error @+1 {{floating point value not valid for specified type}}
"t.op"() {a = 1.0 : i32} : () -> ()

// -----
// expected-error @+1 {{integer literal not valid for specified type}}
"t.op"() {a = 1 : none} : () -> ()

// -----
// expected-error @+1 {{expected '}' in attribute dictionary}}
"t.op"() {a = 1.0e} : () -> ()

// -----
// expected-error @+1 {{negative integer literal not valid for unsigned integer type}}
"t.op"() {a = -1 : ui8} : () -> ()

// -----
// expected-error @+1 {{parsed 1 elements, but type ('complex<i32>') expected 2 elements}}
"t.op"() {a = dense<1> : tensor<2xcomplex<i32>>} : () -> ()

// -----
// expected-error @+1 {{parsed 2 elements, but type ('tensor<2xcomplex<i32>>') expected 4 elements}}
"t.op"() {a = dense<[1,2]> : tensor<2xcomplex<i32>>} : () -> ()

// -----
// expected-error @+1 {{integer constant out of range for type}}
"t.op"() {a = dense<[(1,2),(3,4)]> : tensor<2xcomplex<i1>>} : () -> ()

// -----
// expected-error @+1 {{elements hex data size is invalid for provided type: 'tensor<3xi1>'}}
"t.op"() {a = dense<"0x010100"> : tensor<3xi1>} : () -> ()

// -----
// expected-error @+1 {{expected string containing hex digits starting with `0x`}}
"t.op"() {a = dense<"0x0"> : tensor<2xi4>} : () -> ()

// -----
// expected-error @+1 {{elements hex data size is invalid for provided type: 'tensor<2xtf32>'}}
"t.op"() {a = dense<"0x00FC0100"> : tensor<2xtf32>} : () -> ()

// -----
// expected-error @+1 {{expected string containing hex digits starting with `0x`}}
"t.op"() {a = dense<"abc"> : tensor<2xi4>} : () -> ()

// -----
// expected-error @+1 {{expected floating point literal}}
"t.op"() {a = dense<["a"]> : tensor<1xf32>} : () -> ()

// -----
// expected-error @+1 {{integer constant out of range for type}}
"t.op"() {a = dense<["a"]> : tensor<1xi32>} : () -> ()

// -----
// expected-error @+1 {{expected string token, got 1}}
"t.op"() {a = dense<[1]> : tensor<1x!a.b>} : () -> ()

// -----
// expected-error @+1 {{expected string token, got 1}}
"t.op"() {a = dense<[-1]> : tensor<1x!a.b>} : () -> ()

// -----
// expected-error @+1 {{expected floating point literal}}
"t.op"() {a = dense<true> : tensor<1xf32>} : () -> ()

// -----
// expected-error @+1 {{tensor literal is invalid; ranks are not consistent between elements}}
"t.op"() {a = dense<[1,[2]]> : tensor<2xi32>} : () -> ()

// -----
// expected-error @+1 {{tensor literal is invalid; ranks are not consistent between elements}}
"t.op"() {a = dense<[[1],[2,3]]> : tensor<2xi32>} : () -> ()

// -----
// expected-error @+1 {{elements literal type must have static shape}}
"t.op"() {a = dense<1> : tensor<*xi32>} : () -> ()

// -----
// expected-error @+1 {{sparse index #0 is not contained within the value shape, with index=[0, 3], and type='tensor<2x2xi32>'}}
"t.op"() {a = sparse<[[0,3]], 1> : tensor<2x2xi32>} : () -> ()

// -----
// expected-error @+1 {{integer constant out of range for type}}
"t.op"() {a = sparse<"a", 1> : tensor<2xf32>} : () -> ()

// -----
// expected-error @+1 {{`dense_resource` expected a shaped type}}
"t.op"() {a = dense_resource<a> : i32} : () -> ()

// -----
// expected-error @+1 {{expected identifier key for 'resource' entry}}
"t.op"() {a = dense_resource<1> : i32} : () -> ()

// -----
// expected-error @+1 {{expected ']'}}
"t.op"() {a = strided<[1 2]>} : () -> ()

// -----
// expected-error @+1 {{expected '['}}
"t.op"() {a = strided<1>} : () -> ()

// -----
// expected-error @+1 {{expected a 64-bit signed integer or '?'}}
"t.op"() {a = strided<[-9223372036854775808]>} : () -> ()

// -----
// expected-error @+1 {{expected ','}}
"t.op"() {a = strided<[1] 2>} : () -> ()

// -----
// expected-error @+1 {{referenced attribute does not match previous definition: unit}}
"t.op"() {a = distinct[0]<>, b = distinct[0]<1>} : () -> ()

// -----
// expected-error @+2 {{expected attribute value}}
// expected-error @+1 {{expected attribute}}
"t.op"() {a = distinct[0]<foo>} : () -> ()

// -----
// expected-error @+1 {{expected nested symbol reference identifier}}
"t.op"() {a = @a::b} : () -> ()

// -----
// expected-error @+1 {{expected '}' in attribute dictionary}}
"t.op"() {a = @a : i32} : () -> ()

// -----
// expected-error @+1 {{@ identifier expected to start with letter or '_'}}
"t.op"() {a = @1} : () -> ()

// -----
// expected-error @+1 {{unknown escape in string literal}}
"t.op"() {a = "\q"} : () -> ()

// -----
// expected-error @+1 {{expected '}' in attribute dictionary}}
"t.op"() {a = #foo<bar // >
>} : () -> ()

// -----
// expected-error @+1 {{unbalanced '(' character in pretty dialect name}}
"t.op"() {a = #foo<"a>" -> (]>} : () -> ()

// -----
// expected-error @+1 {{undefined symbol alias id 'foo'}}
"t.op"() {a = #foo <a>} : () -> ()

// -----
// expected-error @+1 {{invalid dialect namespace '"1"'}}
"t.op"() {a = #1<a>} : () -> ()

// -----
// expected-error @+1 {{invalid dialect namespace '"a-b"'}}
"t.op"() {a = #a-b.c} : () -> ()

// -----
// expected-error @+1 {{unbalanced '<' character in pretty dialect name}}
"t.op"() {a = !foo.bar<a} : () -> ()

// -----
// expected-error @+1 {{expected valid keyword}}
"t.op"() {a = !llvm<"ptr">} : () -> ()

// -----
// expected-error @+1 {{expected valid keyword}}
"t.op"() {a = !gpu<>} : () -> ()

// -----
// expected-error @+1 {{dialect 'func' provides no type parsing hook}}
"t.op"() {a = !func.x} : () -> ()

// -----
// expected-error @+1 {{dialect 'builtin' provides no type parsing hook}}
"t.op"() {a = !builtin.x} : () -> ()

// -----
// expected-error @+1 {{dialect 'builtin' provides no attribute parsing hook}}
"t.op"() {a = #builtin.x} : () -> ()

// -----
// expected-error @+1 {{expected 'x' in dimension list}}
"t.op"() {a = tensor<2f32>} : () -> ()

// -----
// expected-error @+1 {{expected non-function type}}
"t.op"() {a = tensor<2.0xf32>} : () -> ()

// -----
// expected-error @+1 {{expected non-function type}}
"t.op"() {a = tensor<-1xf32>} : () -> ()

// -----
// expected-error @+1 {{invalid dimension}}
"t.op"() {a = tensor<9223372036854775808xf32>} : () -> ()

// -----
// expected-error @+1 {{expected '>' in tensor type}}
"t.op"() {a = tensor<2xf32, array>} : () -> ()

// -----
// expected-error @+1 {{cannot apply encoding to unranked tensor}}
"t.op"() {a = tensor<*xf32, 1>} : () -> ()

// -----
// expected-error @+1 {{invalid tensor element type}}
"t.op"() {a = tensor<2xtensor<2xf32>>} : () -> ()

// -----
// expected-error @+1 {{invalid tensor element type}}
"t.op"() {a = tensor<2xnone>} : () -> ()

// -----
// expected-error @+1 {{vector types must have positive constant sizes but got 0}}
"t.op"() {a = vector<0xf32>} : () -> ()

// -----
// expected-error @+1 {{vector types must have positive constant sizes but got 0}}
"t.op"() {a = vector<[0]xf32>} : () -> ()

// -----
// expected-error @+1 {{invalid dimension}}
"t.op"() {a = vector<[?]xf32>} : () -> ()

// -----
// expected-error @+1 {{missing ']' closing scalable dimension}}
"t.op"() {a = vector<[2xf32>} : () -> ()

// -----
// expected-error @+1 {{expected non-function type}}
"t.op"() {a = vector<?xf32>} : () -> ()

// -----
// expected-error @+1 {{failed to verify 'elementType': VectorElementTypeInterface instance}}
"t.op"() {a = vector<2xcomplex<f32>>} : () -> ()

// -----
// expected-error @+1 {{multiple memory spaces specified in memref type}}
"t.op"() {a = memref<2xf32, 0, 1>} : () -> ()

// -----
// expected-error @+1 {{unsupported memory space Attribute}}
"t.op"() {a = memref<2xf32, 1.0>} : () -> ()

// -----
// expected-error @+1 {{unsupported memory space Attribute}}
"t.op"() {a = memref<2xf32, #foo.bar>} : () -> ()

// -----
// expected-error @+1 {{expected list element}}
"t.op"() {a = memref<2xf32,>} : () -> ()

// -----
// expected-error @+1 {{memref layout mismatch between rank and affine map: 1 != 2}}
"t.op"() {a = memref<2xf32, affine_map<(d0,d1) -> (d0,d1)>>} : () -> ()

// -----
// expected-error @+1 {{unsupported memory space Attribute}}
"t.op"() {a = memref<*xf32, [1]>} : () -> ()

// -----
// expected-error @+1 {{invalid memref element type}}
"t.op"() {a = memref<2xnone>} : () -> ()

// -----
// expected-error @+1 {{invalid memref element type}}
"t.op"() {a = memref<2x!a.b>} : () -> ()

// -----
// expected-error @+1 {{integer bitwidth is limited to 16777215 bits}}
"t.op"() {a = i16777216} : () -> ()

// -----
// expected-error @+1 {{invalid integer width}}
"t.op"() {a = i99999999999} : () -> ()

// -----
// expected-error @+1 {{expected attribute value}}
"t.op"() {a = si} : () -> ()

// -----
// expected-error @+1 {{invalid element type for complex}}
"t.op"() {a = complex<index>} : () -> ()

// -----
// expected-error @+1 {{expected '>' in tuple type}}
"t.op"() {a = tuple<i32} : () -> ()

// -----
// expected-error @+1 {{expected '}' in attribute dictionary}}
"t.op"() {a = () -> () -> ()} : () -> ()

// -----
// expected-error @+1 {{expected either integer or `:` post `to` in FileLineColRange}}
"t.op"() {a = loc("a":1:2 to 4)} : () -> ()

// -----
// expected-error @+1 {{expected integer line number in FileLineColRange}}
"t.op"() {a = loc("a":4294967296:2)} : () -> ()

// -----
// expected-error @+1 {{expected 'at' in callsite location}}
"t.op"() {a = loc(callsite("a" "b"))} : () -> ()

// -----
// expected-error @+1 {{expected location attribute, but got#foo.bar}}
"t.op"() {a = loc(#foo.bar)} : () -> ()

// -----
// expected-error @+1 {{expected location instance}}
"t.op"() {a = loc(1)} : () -> ()

// -----
// expected-error @+2 {{expected affine expression}}
// expected-error @+1 {{missing operand of negation}}
"t.op"() {a = affine_map<(d0) -> (-)>} : () -> ()

// -----
// expected-error @+1 {{missing right operand of binary operator}}
"t.op"() {a = affine_map<(d0) -> (d0 + )>} : () -> ()

// -----
// expected-error @+1 {{missing left operand of binary operator}}
"t.op"() {a = affine_map<(d0) -> (* d0)>} : () -> ()

// -----
// expected-error @+1 {{non-affine expression: at least one of the multiply operands has to be either a constant or symbolic}}
"t.op"() {a = affine_map<(d0, d1) -> (d0 * d1 * 2)>} : () -> ()

// -----
// expected-error @+1 {{non-affine expression: right operand of mod has to be either a constant or symbolic}}
"t.op"() {a = affine_map<(d0, d1) -> (d0 + 2 * d0 mod d1)>} : () -> ()

// -----
// expected-error @+1 {{expected '(' at start of SSA symbol}}
"t.op"() {a = affine_map<(symbol) -> (symbol)>} : () -> ()

// -----
// expected-error @+1 {{unexpected ssa identifier}}
"t.op"() {a = affine_map<(d0) -> (%a)>} : () -> ()

// -----
// expected-error @+2 {{constant too large for index}}
// expected-error @+1 {{missing operand of negation}}
"t.op"() {a = affine_map<(d0) -> (-9223372036854775808)>} : () -> ()

// -----
// expected-error @+1 {{expected AffineMap, but got IntegerSet}}
"t.op"() {a = affine_map<(d0) : (d0 >= 0)>} : () -> ()

// -----
// expected-error @+1 {{expected '== affine-expr' or '>= affine-expr' at end of affine constraint}}
"t.op"() {a = affine_set<(d0) : (d0 > 3)>} : () -> ()

// -----
// expected-error @+1 {{expected affine expression}}
"t.op"() {a = affine_set<(d0) : (d0 > == 3)>} : () -> ()

// -----
// expected-error @+1 {{expected '== affine-expr' or '>= affine-expr' at end of affine constraint}}
"t.op"() {a = affine_set<(d0) : (d0)>} : () -> ()

// -----
// expected-error @+1 {{duplicate key 'a' in dictionary attribute}}
"t.op"() {a = 1, a = 2} : () -> ()

// -----
// expected-error @+1 {{expected valid attribute name}}
"t.op"() {a = 1, "" = 2} : () -> ()

// -----
// expected-error @+1 {{expected attribute value}}
"t.op"() {a = ...} : () -> ()

// -----
// expected-error @+1 {{expected three consecutive dots for an ellipsis}}
"t.op"() {a = ..} : () -> ()

// -----
// expected-error @+1 {{expected attribute value}}
"t.op"() {a = /} : () -> ()

// -----
// expected-error @+1 {{unexpected character}}
"t.op"() {a = $} : () -> ()

// -----
// expected-error @+1 {{undefined symbol alias id 'undefined'}}
"t.op"() {a = #undefined} : () -> ()

// -----
// expected-error @+1 {{expected ',' or ']'}}
"t.op"() {a = [1 // a comment

2]} : () -> ()

// -----
// expected-error @+1 {{with index=[18446744073709551615], and type='tensor<2xi32>'}}
#a = sparse<[[-1]], [1]> : tensor<2xi32>
