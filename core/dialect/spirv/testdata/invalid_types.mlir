// expected-error @+1 {{unknown SPIR-V type: list}}
func.func private @f(!spirv.list<f32>)

// -----

// expected-error @+1 {{expected single integer for array element count}}
func.func private @f(!spirv.array<2x2xf32>)

// -----

// expected-error @+1 {{length greater than 0}}
func.func private @f(!spirv.array<0xf32>)

// -----

// expected-error @+1 {{ArrayStride must be greater than zero}}
func.func private @f(!spirv.rtarray<f32, stride=0>)

// -----

// expected-error @+1 {{only 1/8/16/32/64-bit integer type allowed but found 'i4'}}
func.func private @f(!spirv.array<2xi4>)

// -----

// expected-error @+1 {{cannot use 'index' to compose}}
func.func private @f(!spirv.ptr<index, Input>)

// -----

// expected-error @+1 {{only 1-D vector}}
func.func private @f(!spirv.rtarray<vector<2x2xf32>>)

// -----

// expected-error @+1 {{less than or equal to 4 but found 8}}
func.func private @f(!spirv.rtarray<vector<8xf32>>)

// -----

// expected-error @+1 {{unknown storage class: Heap}}
func.func private @f(!spirv.ptr<f32, Heap>)

// -----

// expected-error @+1 {{expected row and column count}}
func.func private @f(!spirv.coopmatrix<4xf32, Subgroup, MatrixA>)

// -----

// expected-error @+1 {{invalid scope <id> attribute specification: Warp}}
func.func private @f(!spirv.coopmatrix<4x4xf32, Warp, MatrixA>)

// -----

// expected-error @+1 {{invalid use <id> attribute specification: MatrixC}}
func.func private @f(!spirv.coopmatrix<4x4xf32, Subgroup, MatrixC>)

// -----

// expected-error @+1 {{do not support rank zero}}
func.func private @f(!spirv.arm.tensor<f32>)

// -----

// expected-error @+1 {{do not support zero dimensions}}
func.func private @f(!spirv.arm.tensor<2x0xf32>)

// -----

// expected-error @+1 {{either fully dynamic or}}
func.func private @f(!spirv.arm.tensor<?x2xf32>)

// -----

// expected-error @+1 {{single unsigned integer for number of columns}}
func.func private @f(!spirv.matrix<vector<2xf32>>)

// -----

// expected-error @+1 {{2, 3, or 4 columns}}
func.func private @f(!spirv.matrix<5 x vector<2xf32>>)

// -----

// expected-error @+1 {{using vector type, got 'f32'}}
func.func private @f(!spirv.matrix<2 x f32>)

// -----

// expected-error @+1 {{only 1-D vector}}
func.func private @f(!spirv.matrix<2 x vector<2x2xf32>>)

// -----

// expected-error @+1 {{greater than or equal 2, but found 1}}
func.func private @f(!spirv.matrix<2 x vector<1xf32>>)

// -----

// expected-error @+1 {{must be of Float type, got 'i32'}}
func.func private @f(!spirv.matrix<2 x vector<2xi32>>)

// -----

// expected-error @+1 {{unknown attribute: 'Dim4D'}}
func.func private @f(!spirv.image<f32, Dim4D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>)

// -----

// expected-error @+1 {{using image type, got 'f32'}}
func.func private @f(!spirv.sampled_image<f32>)

// -----

// expected-error @+1 {{must not be SubpassData or Buffer, got Buffer}}
func.func private @f(!spirv.sampled_image<!spirv.image<f32, Buffer, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>)

// -----

// expected-error @+1 {{must be given for all members}}
func.func private @f(!spirv.struct<(f32, i32 [4])>)

// -----

// expected-error @+1 {{must be given for all members}}
func.func private @f(!spirv.struct<(f32 [0], i32)>)

// -----

// expected-error @+1 {{unknown attribute: 'Fancy'}}
func.func private @f(!spirv.struct<(f32), Fancy>)

// -----

// expected-error @+1 {{not nested in struct definition}}
func.func private @f(!spirv.struct<loose>)

// -----

// expected-error @+1 {{already used for an enclosing struct}}
func.func private @f(!spirv.struct<twice, (!spirv.struct<twice, (f32)>)>)

// -----

// expected-error @+1 {{must have static shape}}
func.func private @f() attributes {a = dense<1> : !spirv.arm.tensor<*xi32>}

// -----

// expected-error @+1 {{unknown SPIR-V attribute kind: env}}
func.func private @f() attributes {a = #spirv.env<1>}

// -----

// expected-error @+1 {{unexpected type}}
func.func private @f() attributes {a = #spirv.scope<Device> : i32}

// -----

// expected-error @+1 {{unknown version: v2.0}}
func.func private @f() attributes {a = #spirv.vce<v2.0, [], []>}

// -----

// expected-error @+1 {{unknown capability: Magic}}
func.func private @f() attributes {a = #spirv.vce<v1.0, [Shader, Magic], []>}

// -----

// expected-error @+1 {{unknown extension: SPV_none}}
func.func private @f() attributes {a = #spirv.vce<v1.0, [], [SPV_none]>}

// -----

// expected-error @+1 {{missing descriptor set}}
func.func private @f() attributes {a = #spirv.interface_var_abi<(a, 1)>}

// -----

// expected-error @+1 {{missing binding}}
func.func private @f() attributes {a = #spirv.interface_var_abi<(0, )>}

// -----

// expected-error @+1 {{unknown storage class: Heap}}
func.func private @f() attributes {a = #spirv.interface_var_abi<(0, 1), Heap>}

// -----

// expected-error @+1 {{unknown client API: DirectX}}
func.func private @f() attributes {a = #spirv.target_env<#spirv.vce<v1.0, [], []>, api=DirectX, #spirv.resource_limits<>>}

// -----

// expected-error @+1 {{unknown vendor: Acme}}
func.func private @f() attributes {a = #spirv.target_env<#spirv.vce<v1.0, [], []>, Acme, #spirv.resource_limits<>>}

// -----

// expected-error @+1 {{unknown device type: Toaster}}
func.func private @f() attributes {a = #spirv.target_env<#spirv.vce<v1.0, [], []>, AMD:Toaster, #spirv.resource_limits<>>}

// -----

// expected-error @+1 {{found unsupported 'spirv.other' attribute on operation}}
func.func private @f() attributes {spirv.other}

// -----

// expected-error @+1 {{must be an entry point ABI attribute}}
func.func private @f() attributes {spirv.entry_point_abi = 1}

// -----

// expected-error @+1 {{must be a spirv::TargetEnvAttr}}
func.func private @f() attributes {spirv.target_env}

// -----

// expected-error @+1 {{found unsupported 'spirv.other' attribute on region argument}}
func.func private @f(f32 {spirv.other})

// -----

// expected-error @+1 {{must be a spirv::InterfaceVarABIAttr}}
func.func private @f(f32 {spirv.interface_var_abi})

// -----

// expected-error @+1 {{must be a spirv::DecorationAttr}}
func.func private @f(f32 {spirv.decoration})

// -----

// expected-error @+1 {{cannot specify storage class}}
func.func private @f(vector<2xf32> {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 0), Uniform>})

// -----

// expected-error @+1 {{cannot attach SPIR-V attributes to region result}}
func.func private @f() -> (f32 {spirv.other})
