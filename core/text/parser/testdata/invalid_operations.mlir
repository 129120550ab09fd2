// flags: --allow-unregistered-dialect
// expected-error @+1 {{invalid properties {} for op func.return: this operation does not support properties}}
"func.return"() <{}> : () -> ()

// -----
// expected-error @+1 {{invalid properties {a} for op builtin.unrealized_conversion_cast: this operation does not support properties}}
"builtin.unrealized_conversion_cast"() <{a}> : () -> i32

// -----
// expected-error @+1 {{invalid properties {} for op builtin.unrealized_conversion_cast: this operation does not support properties}}
"builtin.unrealized_conversion_cast"() <{}> : () -> i32

// -----
// expected-error @+1 {{invalid properties 1 : i64 for op builtin.unrealized_conversion_cast: this operation does not support properties}}
"builtin.unrealized_conversion_cast"() <1> : () -> i32

// -----
// expected-error @+1 {{invalid properties 1 : i64 for op arith.constant: expected DictionaryAttr to set properties}}
"arith.constant"() <1> : () -> i32

// -----
// expected-error @+1 {{invalid properties {value = [1]} for op arith.constant: Invalid attribute `value` in property conversion: [1]}}
"arith.constant"() <{value = [1]}> : () -> i32

// -----
// expected-error @+1 {{'arith.constant' op attribute 'value' failed to satisfy constraint: TypedAttr instance}}
"arith.constant"() {value = [1]} : () -> i32

// -----
// expected-error @+1 {{invalid properties {operandSegmentSizes = array<i32: 0>} for op memref.alloc: size mismatch in attribute conversion: 1 vs 2}}
"memref.alloc"() <{operandSegmentSizes = array<i32: 0>}> : () -> memref<f32>

// -----
// expected-error @+1 {{invalid properties {operandSegmentSizes = 1 : i64} for op memref.alloc: expected DenseI32ArrayAttr for key `value`}}
"memref.alloc"() <{operandSegmentSizes = 1}> : () -> memref<f32>

// -----
// expected-error @+1 {{'memref.alloc' op attribute 'alignment' failed to satisfy constraint: 64-bit signless integer attribute whose value is positive and whose value is a power of two > 0}}
"memref.alloc"() {alignment = "a"} : () -> memref<f32>

// -----
// expected-error @+1 {{unregistered operation 'arith.foo' found in dialect ('arith') that does not allow unknown operations}}
"arith.foo"() : () -> ()

// -----
// expected-error @+1 {{empty operation name is invalid}}
""() : () -> ()

// -----
// expected-error @+1 {{custom op 'foo' is unknown (tried 'builtin.foo' as well)}}
foo

// -----
// expected-error @+1 {{custom op 'func.bar' is unknown}}
func.bar

// -----
// expected-error @+1 {{reference to an undefined block}}
"t.op"()[^a] : () -> ()

// -----
// expected-error @+3 {{use of undeclared SSA value name}}
// expected-error @+3 {{use of undeclared SSA value name}}
// expected-error @+3 {{use of undeclared SSA value name}}
"t.op"(%a,
       %b,
       %a#1) : (i32, i32, i32) -> ()

// -----
// expected-error @+1 {{use of undeclared SSA value name}}
"t.op"(%a#1) : (i32) -> ()
%a = "t.op"() : () -> i32

// -----
// expected-error @+3 {{definition of SSA value '%a#0' has type 'i1'}}
// expected-note @+1 {{previously used here with type 'i32'}}
"t.op"(%a) : (i32) -> ()
%a = "t.op"() : () -> i1

// -----
// expected-error @+2 {{invalid SSA value result number}}
%a = "t.op"() : () -> i1
"t.op"(%a#x) : (i32) -> ()

// -----
// expected-error @+1 {{expected named operation to have at least 1 result}}
%a:0 = "t.op"() : () -> ()

// -----
// expected-error @+1 {{expected '{' to begin a region}}
"t.op"() () : () -> ()

// -----
// expected-error @+2 {{reference to an undefined block}}
// expected-error @+2 {{reference to an undefined block}}
"t.op"() ({"t.end"()[^a,
                     ^b] : () -> ()}) : () -> ()

// -----
// expected-error @+1 {{expected function type}}
"t.op"() : i32

// -----
// expected-error @+1 {{operation location alias was never defined}}
"t.op"() : () -> () loc(#a)

// -----
// expected-error @+1 {{expected location, but found '1 : i64'}}
"t.op"() : () -> () loc(#a)
#a = 1

// -----
// expected-error @+2 {{expected location, but found '1 : i64'}}
#a = 1
"t.op"() : () -> () loc(#a)

// -----
// expected-error @+1 {{undefined symbol alias id 'a'}}
"t.op"() : () -> () loc(fused[#a])
#a = loc("a")

// -----
// expected-error @+1 {{expected hex string blob for key 'k' to encode alignment in first 4 bytes, but got non-power-of-2 value: 3}}
{-# dialect_resources: {builtin: {k: "0x0300000007"}} #-}

// -----
// expected-error @+1 {{expected hex string blob for key 'k'}}
{-# dialect_resources: {builtin: {k: true}} #-}

// -----
// expected-error @+1 {{unexpected 'resource' section for dialect 'arith'}}
{-# dialect_resources: {arith: {k: true}} #-}

// -----
// expected-error @+1 {{dialect 'foo' is unknown}}
{-# dialect_resources: {foo: {k: true}} #-}

// -----
// expected-error @+1 {{expected string value for key 'k'}}
{-# external_resources: {foo: {k: 1}} #-}

// -----
// expected-error @+1 {{expected hex string blob for key 'k'}}
{-# external_resources: {foo: {k: "0x1"}} #-}

// -----
// expected-error @+1 {{unknown key 'a' in file metadata dictionary}}
{-# a: 1 #-}

// -----
// expected-error @+1 {{expected '{' in attribute dictionary}}
module attributes 1 {}

// -----
// expected-error @+1 {{custom op 'return' is unknown (tried 'builtin.return' as well)}}
module { return }

// -----
// expected-error @+2 {{region entry argument '%a' is already in use}}
// expected-note @+1 {{previously referenced here}}
func.func @f(%a: i32, %a: i32) { return }

// -----
// expected-error @+1 {{invalid block name in region with named arguments}}
func.func @f(%a: i32) { ^b: return }

// -----
// expected-error @+1 {{entry block arguments were already defined}}
func.func @f(i32) { ^b(%a: i32, %b: i32): return }

// -----
// expected-error @+2 {{custom op 'module' is unknown (tried 'func.module' as well)}}
func.func @f() { constant @f : () -> () 
 module {} }

// -----
// expected-error @+1 {{expected ')' in location}}
"t.op"() : () -> () loc("a"(unknown)

// -----
// expected-error @+1 {{cannot name an operation with no results}}
%a = "t.op"() : () -> ()

// -----
// expected-error @+1 {{operation defines 1 results but was provided 2 to bind}}
%a, %b = "t.op"() : () -> i1

// -----
// expected-error @+3 {{redefinition of SSA value '%a'}}
// expected-note @+1 {{previously defined here}}
%a = "t.op"() : () -> i1
%a = "t.op"() : () -> i1

// -----
// expected-error @+3 {{redefinition of block '^a'}}
"t.op"() ({
^a:
^a:
}) : () -> ()

// -----
// expected-error @+2 {{redefinition of attribute alias id 'a'}}
#a = 1
#a = 2

// -----
// expected-error @+1 {{type names with a '.' are reserved for dialect-defined names}}
!a.b = i1

// -----
// expected-error @+1 {{successors in non-terminator}}
"arith.constant"()[^a] : () -> ()

// -----
// expected-error @+4 {{use of undeclared SSA value name}}
"t.op"() ({
%a = "t.op"() : () -> i1
}) : () -> ()
"t.op"(%a) : (i1) -> ()

// -----
// expected-error @+3 {{use of value '%a' expects different type than prior uses: 'i8' vs 'i1'}}
// expected-note @+1 {{prior use here}}
%a = "t.op"() : () -> i1
"t.op"(%a) : (i8) -> ()

// -----
// expected-error @+1 {{expected operation name in quotes}}
%a = i32
