func.func @integers(%i: i32, %u: ui8, %w: vector<4xi16>) {
  %0 = spirv.BitCount %i : i32
  %1 = spirv.BitReverse %w : vector<4xi16>
  %2 = spirv.CL.s_abs %i : i32
  %3 = spirv.GL.FindILsb %w : vector<4xi16>
  %4 = spirv.GL.SAbs %i : i32
  %5 = spirv.GL.SSign %w : vector<4xi16>
  %6 = spirv.Not %i : i32
  %7 = spirv.SNegate %w : vector<4xi16>
  %8 = spirv.GL.FindSMsb %i : i32
  %9 = spirv.GL.FindUMsb %i : i32
  %10 = spirv.BitwiseAnd %i, %i : i32
  %11 = spirv.BitwiseOr %w, %w : vector<4xi16>
  %12 = spirv.BitwiseXor %u, %u : ui8
  %13 = spirv.IAdd %i, %i : i32
  %14 = spirv.IMul %w, %w : vector<4xi16>
  %15 = spirv.ISub %u, %u : ui8
  %16 = spirv.SDiv %i, %i : i32
  %17 = spirv.SMod %w, %w : vector<4xi16>
  %18 = spirv.SRem %u, %u : ui8
  %19 = spirv.UDiv %i, %i : i32
  %20 = spirv.UMod %w, %w : vector<4xi16>
  %21 = spirv.CL.s_max %u, %u : ui8
  %22 = spirv.CL.s_min %i, %i : i32
  %23 = spirv.CL.u_max %w, %w : vector<4xi16>
  %24 = spirv.CL.u_min %u, %u : ui8
  %25 = spirv.GL.SMax %i, %i : i32
  %26 = spirv.GL.SMin %w, %w : vector<4xi16>
  %27 = spirv.GL.UMax %u, %u : ui8
  %28 = spirv.GL.UMin %i, %i : i32
  %29 = spirv.IEqual %i, %i : i32
  %30 = spirv.INotEqual %w, %w : vector<4xi16>
  %31 = spirv.SGreaterThan %i, %i : i32
  %32 = spirv.SGreaterThanEqual %w, %w : vector<4xi16>
  %33 = spirv.SLessThan %i, %i : i32
  %34 = spirv.SLessThanEqual %w, %w : vector<4xi16>
  %35 = spirv.UGreaterThan %i, %i : i32
  %36 = spirv.UGreaterThanEqual %w, %w : vector<4xi16>
  %37 = spirv.ULessThan %i, %i : i32
  %38 = spirv.ULessThanEqual %w, %w : vector<4xi16>
  %39 = spirv.ShiftLeftLogical %i, %u : i32, ui8
  %40 = spirv.ShiftRightArithmetic %w, %w : vector<4xi16>, vector<4xi16>
  %41 = spirv.ShiftRightLogical %i, %u : i32, ui8
  %42 = spirv.BitFieldInsert %w, %w, %i, %u : vector<4xi16>, i32, ui8
  %43 = spirv.BitFieldSExtract %i, %u, %i : i32, ui8, i32
  %44 = spirv.BitFieldUExtract %i, %u, %i : i32, ui8, i32
  %45 = spirv.GL.SClamp %w, %w, %w {note} : vector<4xi16>
  %46 = spirv.GL.UClamp (%i, %u, %i) : (i32, ui8, i32) -> i32
  %47 = spirv.IAddCarry %i, %i : !spirv.struct<(i32, i32)>
  %48 = spirv.ISubBorrow {note} %w, %w : !spirv.struct<(vector<4xi16>, vector<4xi16>)>
  %49 = spirv.SMulExtended %i, %i : !spirv.struct<(i32, i32)>
  %50 = spirv.UMulExtended {note} %w, %w : !spirv.struct<(vector<4xi16>, vector<4xi16>)>
  %51 = spirv.SDot %w, %w : vector<4xi16> -> i64
  %52 = spirv.UDot %i, %i, <PackedVectorFormat4x8Bit> : i32 -> i32
  %53 = spirv.SUDot %w, %w : vector<4xi16> -> i64
  %54 = spirv.SDotAccSat %i, %i, %i, <PackedVectorFormat4x8Bit> : i32 -> i32
  %55 = spirv.UDotAccSat %i, %i, %i, <PackedVectorFormat4x8Bit> : i32 -> i32
  %56 = spirv.SUDotAccSat %i, %i, %i, <PackedVectorFormat4x8Bit> : i32 -> i32
  return
}

// -----

func.func @floats(%f: f32, %v: vector<3xf32>, %i: i32, %pair: vector<2xf32>, %four: vector<4xf32>) {
  %0 = spirv.CL.acos %f : f32
  %1 = spirv.CL.acosh %v : vector<3xf32>
  %2 = spirv.CL.asin %f : f32
  %3 = spirv.CL.asinh %v : vector<3xf32>
  %4 = spirv.CL.atan %f : f32
  %5 = spirv.CL.atanh %v : vector<3xf32>
  %6 = spirv.CL.ceil %f : f32
  %7 = spirv.CL.cos %v : vector<3xf32>
  %8 = spirv.CL.cosh %f : f32
  %9 = spirv.CL.erf %v : vector<3xf32>
  %10 = spirv.CL.exp %f : f32
  %11 = spirv.CL.fabs %v : vector<3xf32>
  %12 = spirv.CL.floor %f : f32
  %13 = spirv.CL.log %v : vector<3xf32>
  %14 = spirv.CL.rint %f : f32
  %15 = spirv.CL.round %v : vector<3xf32>
  %16 = spirv.CL.rsqrt %f : f32
  %17 = spirv.CL.sin %v : vector<3xf32>
  %18 = spirv.CL.sinh %f : f32
  %19 = spirv.CL.sqrt %v : vector<3xf32>
  %20 = spirv.CL.tan %f : f32
  %21 = spirv.CL.tanh %v : vector<3xf32>
  %22 = spirv.GL.Ceil %f : f32
  %23 = spirv.GL.FAbs %v : vector<3xf32>
  %24 = spirv.GL.FSign %f : f32
  %25 = spirv.GL.Floor %v : vector<3xf32>
  %26 = spirv.GL.Fract %f : f32
  %27 = spirv.GL.InverseSqrt %v : vector<3xf32>
  %28 = spirv.GL.Normalize %f : f32
  %29 = spirv.GL.Round %v : vector<3xf32>
  %30 = spirv.GL.RoundEven %f : f32
  %31 = spirv.GL.Sqrt %v : vector<3xf32>
  %32 = spirv.FNegate %f : f32
  %33 = spirv.GL.Acos %v : vector<3xf32>
  %34 = spirv.GL.Acosh %f : f32
  %35 = spirv.GL.Asin %v : vector<3xf32>
  %36 = spirv.GL.Asinh %f : f32
  %37 = spirv.GL.Atan %v : vector<3xf32>
  %38 = spirv.GL.Atanh %f : f32
  %39 = spirv.GL.Cos %v : vector<3xf32>
  %40 = spirv.GL.Cosh %f : f32
  %41 = spirv.GL.Exp %v : vector<3xf32>
  %42 = spirv.GL.Exp2 %f : f32
  %43 = spirv.GL.Log %v : vector<3xf32>
  %44 = spirv.GL.Log2 %f : f32
  %45 = spirv.GL.Sin %v : vector<3xf32>
  %46 = spirv.GL.Sinh %f : f32
  %47 = spirv.GL.Tan %v : vector<3xf32>
  %48 = spirv.GL.Tanh %f : f32
  %49 = spirv.IsFinite %v : vector<3xf32>
  %50 = spirv.IsInf %f : f32
  %51 = spirv.IsNan %v : vector<3xf32>
  %52 = spirv.GL.Cross %v, %v : vector<3xf32>
  %53 = spirv.CL.atan2 %f, %f : f32
  %54 = spirv.CL.fmax %v, %v : vector<3xf32>
  %55 = spirv.CL.fmin %f, %f : f32
  %56 = spirv.CL.pow %v, %v : vector<3xf32>
  %57 = spirv.GL.FMax %f, %f : f32
  %58 = spirv.GL.FMin %v, %v : vector<3xf32>
  %59 = spirv.GL.Reflect %f, %f : f32
  %60 = spirv.GL.Pow %v, %v : vector<3xf32>
  %61 = spirv.FAdd %f, %f : f32
  %62 = spirv.FDiv %v, %v : vector<3xf32>
  %63 = spirv.FMod %f, %f : f32
  %64 = spirv.FMul %v, %v : vector<3xf32>
  %65 = spirv.FRem %f, %f : f32
  %66 = spirv.FSub %v, %v : vector<3xf32>
  %67 = spirv.FOrdEqual %f, %f : f32
  %68 = spirv.FOrdGreaterThan %v, %v : vector<3xf32>
  %69 = spirv.FOrdGreaterThanEqual %f, %f : f32
  %70 = spirv.FOrdLessThan %v, %v : vector<3xf32>
  %71 = spirv.FOrdLessThanEqual %f, %f : f32
  %72 = spirv.FOrdNotEqual %v, %v : vector<3xf32>
  %73 = spirv.FUnordEqual %f, %f : f32
  %74 = spirv.FUnordGreaterThan %v, %v : vector<3xf32>
  %75 = spirv.FUnordGreaterThanEqual %f, %f : f32
  %76 = spirv.FUnordLessThan %v, %v : vector<3xf32>
  %77 = spirv.FUnordLessThanEqual %f, %f : f32
  %78 = spirv.FUnordNotEqual %v, %v : vector<3xf32>
  %79 = spirv.Ordered %f, %f : f32
  %80 = spirv.Unordered %v, %v : vector<3xf32>
  %81 = spirv.CL.fma %f, %f, %f : f32
  %82 = spirv.CL.mix %v, %v, %v : vector<3xf32>
  %83 = spirv.GL.FClamp %f, %f, %f : f32
  %84 = spirv.GL.Fma %v, %v, %v : vector<3xf32>
  %85 = spirv.Dot %v, %v : vector<3xf32> -> f32
  %86 = spirv.GL.Distance %v, %v : vector<3xf32>, vector<3xf32> -> f32
  %87 = spirv.GL.Length %v : vector<3xf32> -> f32
  %88 = spirv.GL.FMix %f : f32, %f : f32, %f : f32 -> f32
  %89 = spirv.GL.Ldexp %f : f32, %i : i32 -> f32
  %90 = spirv.GL.FrexpStruct %f : f32 -> !spirv.struct<(f32, i32)>
  %91 = spirv.GL.FrexpStruct %v : vector<3xf32> -> !spirv.struct<(vector<3xf32>, vector<3xi32>)>
  %92 = spirv.GL.PackHalf2x16 %pair : vector<2xf32> -> i32
  %93 = spirv.GL.PackSnorm4x8 %four : vector<4xf32> -> i32
  %94 = spirv.GL.UnpackHalf2x16 %i : i32 -> vector<2xf32>
  %95 = spirv.GL.UnpackSnorm4x8 %i : i32 -> vector<4xf32>
  %96 = spirv.VectorTimesScalar %v, %f : (vector<3xf32>, f32) -> vector<3xf32>
  return
}

// -----

func.func @logic(%b: i1, %m: vector<3xi1>, %v: vector<3xf32>) {
  %0 = spirv.LogicalAnd %b, %b : i1
  %1 = spirv.LogicalEqual %m, %m : vector<3xi1>
  %2 = spirv.LogicalNotEqual %b, %b : i1
  %3 = spirv.LogicalOr %m, %m : vector<3xi1>
  %4 = spirv.LogicalNot %m : vector<3xi1>
  %5 = spirv.Select %b, %v, %v : i1, vector<3xf32>
  %6 = spirv.Select %m, %v, %v : vector<3xi1>, vector<3xf32>
  spirv.KHR.AssumeTrue %b
  return
}

// -----

func.func @casts(%f: f32, %h: i16, %w: vector<4xi16>, %c: !spirv.coopmatrix<4x4xf16, Subgroup, MatrixA>, %p: !spirv.ptr<f32, Workgroup>, %g: !spirv.ptr<f32, Generic>) {
  %0 = spirv.ConvertFToS %f : f32 to i64
  %1 = spirv.ConvertFToU %c : !spirv.coopmatrix<4x4xf16, Subgroup, MatrixA> to !spirv.coopmatrix<4x4xi16, Subgroup, MatrixA>
  %2 = spirv.ConvertSToF %h : i16 to bf16
  %3 = spirv.ConvertUToF %h : i16 to bf16
  %4 = spirv.FConvert %f : f32 to f64
  %5 = spirv.FConvert %c : !spirv.coopmatrix<4x4xf16, Subgroup, MatrixA> to !spirv.coopmatrix<4x4xf32, Subgroup, MatrixA>
  %6 = spirv.SConvert %h : i16 to i8
  %7 = spirv.UConvert %w : vector<4xi16> to vector<4xi64>
  %8 = spirv.Bitcast %w : vector<4xi16> to f64
  %9 = spirv.Bitcast %p : !spirv.ptr<f32, Workgroup> to !spirv.ptr<i8, Workgroup>
  %10 = spirv.INTEL.ConvertBF16ToF %h : i16 to f32
  %11 = spirv.INTEL.ConvertFToBF16 %f : f32 to i16
  %12 = spirv.INTEL.RoundFToTF32 %f : f32 to f32
  %13 = spirv.ConvertPtrToU %p : !spirv.ptr<f32, Workgroup> to i64
  %14 = spirv.ConvertUToPtr %h : i16 to !spirv.ptr<f32, Generic>
  %15 = spirv.PtrCastToGeneric %p : !spirv.ptr<f32, Workgroup> to !spirv.ptr<f32, Generic>
  %16 = spirv.GenericCastToPtr %g : !spirv.ptr<f32, Generic> to !spirv.ptr<f32, CrossWorkgroup>
  %17 = spirv.GenericCastToPtrExplicit %g : !spirv.ptr<f32, Generic> to !spirv.ptr<f32, CrossWorkgroup>
  return
}

// -----

!m32 = !spirv.matrix<2 x vector<3xf32>>
!m23 = !spirv.matrix<3 x vector<2xf32>>
!a = !spirv.coopmatrix<2x8xi8, Subgroup, MatrixA>
!b = !spirv.coopmatrix<8x4xi8, Subgroup, MatrixB>
!c = !spirv.coopmatrix<2x4xi32, Subgroup, MatrixAcc>
!real = !spirv.coopmatrix<2x2xf32, Subgroup, MatrixB>
func.func @matrices(%m: !m32, %n: !m23, %v: vector<3xf32>, %f: f32, %a: !a, %b: !b, %c: !c, %r: !real) {
  %0 = spirv.Transpose %m : !m32 -> !m23
  %1 = spirv.MatrixTimesScalar %m, %f : !m32, f32
  %2 = spirv.MatrixTimesScalar %r, %f : !real, f32
  %3 = spirv.MatrixTimesVector %n, %v : !m23, vector<3xf32> -> vector<2xf32>
  %4 = spirv.VectorTimesMatrix %v, %m : vector<3xf32>, !m32 -> vector<2xf32>
  %5 = spirv.MatrixTimesMatrix %m, %n : !m32, !m23 -> !spirv.matrix<3 x vector<3xf32>>
  %6 = spirv.KHR.CooperativeMatrixLength : !a
  %7 = spirv.KHR.CooperativeMatrixMulAdd %a, %b, %c : !a, !b -> !c
  %8 = spirv.KHR.CooperativeMatrixMulAdd %a, %b, %c, <ASigned|AccSat> : !a, !b -> !c
  %9 = spirv.IAdd %c, %c : !c
  %10 = spirv.CompositeConstruct %f : (f32) -> !real
  %11 = spirv.CompositeExtract %r[9 : i32] : !real
  %12 = spirv.CompositeExtract %m[1 : i32, 2 : i32] : !m32
  return
}

// -----

!s = !spirv.struct<(f32, !spirv.array<2 x vector<3xf32>>)>
func.func @composites(%f: f32, %i: i32, %v: vector<3xf32>, %a: !spirv.array<2 x vector<3xf32>>) {
  %0 = spirv.CompositeConstruct %f, %a : (f32, !spirv.array<2 x vector<3xf32>>) -> !s
  %1 = spirv.CompositeConstruct %v, %f : (vector<3xf32>, f32) -> vector<4xf32>
  %2 = spirv.CompositeExtract %0[1 : i32, 1 : i32, 2 : i32] : !s
  %3 = spirv.CompositeInsert %v, %0[1 : i32, 0 : i32] : vector<3xf32> into !s
  %4 = spirv.VectorExtractDynamic %v[%i] : vector<3xf32>, i32
  %5 = spirv.VectorInsertDynamic %f, %v[%i] : vector<3xf32>, i32
  %6 = spirv.VectorShuffle [6 : i32, -1 : i32] %v, %1 : vector<3xf32>, vector<4xf32> -> vector<2xf32>
  %7 = spirv.Undef : !s
  return
}

// -----

func.func @constants() {
  %0 = spirv.Constant true
  %1 = spirv.Constant false
  %2 = spirv.Constant -7 : i8
  %3 = spirv.Constant 200 : ui8
  %4 = spirv.Constant -3 : si16
  %5 = spirv.Constant 18446744073709551615 : ui64
  %6 = spirv.Constant 2.5 : f16
  %7 = spirv.Constant 1.0
  %8 = spirv.Constant dense<[1.0, 2.0, 3.0]> : vector<3xf32>
  %9 = spirv.Constant dense<true> : vector<2xi1>
  %10 = spirv.Constant dense<[[1, 2], [3, 4]]> : tensor<2x2xi32> : !spirv.array<2 x !spirv.array<2 x i32>>
  %11 = spirv.Constant [1 : i32, 2 : i32] : !spirv.array<2 x i32, stride=4>
  %12 = spirv.Constant [dense<0.5> : vector<3xf32>] : !spirv.array<1 x vector<3xf32>>
  %13 = spirv.Constant dense<3> : !spirv.coopmatrix<2x2xi8, Subgroup, MatrixB>
  %14 = spirv.Constant dense<[5, 6]> : !spirv.arm.tensor<2xi32>
  %15 = spirv.EXT.ConstantCompositeReplicate [1 : i32] : !spirv.array<3 x vector<2xi32>>
  %16 = spirv.EXT.ConstantCompositeReplicate [[1 : i8, 2 : i8]] : !spirv.array<3 x !spirv.array<2 x i8>>
  return
}
