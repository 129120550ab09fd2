func.func private @arrays(!spirv.array<4xf32>, !spirv.array<4294967295 x !spirv.array<2 x vector<4xi8>, stride=4>, stride = 8>, !spirv.rtarray<bf16>, !spirv.rtarray<i1, stride=2>)
func.func private @shaped(!spirv.matrix<4xvector<2xf16>>, !spirv.coopmatrix<8x16xsi8, Workgroup, MatrixB>, !spirv.arm.tensor<2x3xi8>, !spirv.arm.tensor<?x?xf32>, !spirv.arm.tensor<*xi1>)
func.func private @images(!spirv.sampled_image<!spirv.image<i32, Cube, IsDepth, Arrayed, MultiSampled, SamplerUnknown, R32i>>)
func.func private @plain(!spirv.struct<()>, !spirv.struct<(f32 [], index)>, !spirv.struct<(f32 [0], i32 [4294967295])>)
func.func private @sorted(!spirv.struct<(f32 [NonReadable, RelaxedPrecision], i8, !spirv.matrix<2 x vector<2xf32>> [MatrixStride=16, ColMajor]), Location=2, Block>)
func.func private @unsorted(!spirv.struct<in.order, (f32 [0, NonReadable, RelaxedPrecision]), Location=2, Block>, !spirv.struct<nothing, ()>)
func.func private @list(!spirv.struct<node, (i32, !spirv.ptr<!spirv.struct<node>, Generic>)>)
func.func private @mutual(!spirv.struct<even, (!spirv.ptr<!spirv.struct<odd, (!spirv.ptr<!spirv.struct<even>, Uniform>)>, Uniform>)>,
                          !spirv.struct<odd, (!spirv.ptr<!spirv.struct<even, (!spirv.ptr<!spirv.struct<odd>, Uniform>)>, Uniform>)>)
