"""The C++ that has a meaning in schemas. Earlier patterns come first."""

from .cpp import Rewrites

CONDITIONS = Rewrites(
    {
        "true": "and",
        "false": "or",
        "….isSignlessInteger(№)": "with(@1, signless(%2))",
        "….isSignedInteger(№)": "with(@1, signed(%2))",
        "….isUnsignedInteger(№)": "with(@1, unsigned(%2))",
        "….isInteger(№)": "with(@1, integer(%2))",
        "….isSignlessInteger()": "with(@1, signless)",
        "….isSignedInteger()": "with(@1, signed)",
        "….isUnsignedInteger()": "with(@1, unsigned)",
        "….isSignlessIntOrIndex()": "with(@1, or(signless, is(IndexType)))",
        "….isIndex()": "with(@1, is(IndexType))",
        "….isF№()": "with(@1, is(Float%2Type))",
        "….hasRank()": "with(@1, ranked)",
        "….hasStaticShape()": "with(@1, static)",
        "….isStrided()": "with(@1, strided)",
        "….isNegative()": "le(@1, -1)",
        "….isStrictlyPositive()": "ge(@1, 1)",
        "….eq(APInt(№, №))": "eq(@1, %3)",
        "….isPowerOf2()": "pow2(@1)",
        "is_contained(….getScalableDims().drop_back(), true)": "not(with(drop(scalable(@1), -1), each(eq(self, 0))))",
        "….getScalableDims().back()": "eq(item(scalable(@1), -1), 1)",
        "….allDimsScalable()": "with(scalable(@1), each(eq(self, 1)))",
        "hasNItemsOrMore(…, №)": "ge(count(@1), %2)",
        "hasNItems(…, №)": "eq(count(@1), %2)",
        "hasNItemsOrLess(…, №)": "le(count(@1), %2)",
        "is_sorted(….asArrayRef())": "with(@1, sorted)",
        "[](ArrayRef<int64_t> a) {return "
        "std::adjacent_find(std::begin(a), std::end(a)) == std::end(a);}(….asArrayRef())": "with(@1, no_repeats)",
        "all_of(….getTypes(), [&](Type t) {return t == …;})": "with(@1, each(eq(self, @2)))",
        "isScalableVectorType(…)": "with(@1, is(ScalableVectorType))",
        "LLVM::isScalableVectorType(…)": "with(@1, is(ScalableVectorType))",
        "LLVM::isCompatibleOuterType($_self)": "hook(llvm.compatible)",
        "LLVM::isCompatibleFloatingPointType($_self)": "hook(llvm.compatible_float)",
        "LLVM::isCompatibleVectorType($_self)": "hook(llvm.compatible_vector)",
        "LLVM::isLoadableType($_self)": "hook(llvm.loadable)",
        "isSharedMemory(cast<MemRefType>($_self))": "hook(xegpu.shared_memory)",
        "bufferization::detail::typesMatchAfterBufferization($_op, …, …)": "hook(bufferization.types_match, @1, @2)",
        "emitc::isIntegerIndexOrOpaqueType($_self)": "hook(emitc.integer_index_or_opaque)",
        "emitc::isSupportedEmitCType($_self)": "hook(emitc.supported)",
        "emitc::isSupportedFloatType($_self)": "hook(emitc.supported_float)",
        "smt::isAnySMTValueType($_self)": "or(is(smt.bool), is(smt.bv), is(smt.array), is(smt.int), is(smt.sort), "
        "is(smt.func))",
        "smt::isAnyNonFuncSMTValueType($_self)": "or(is(smt.bool), is(smt.bv), is(smt.array), is(smt.int), "
        "is(smt.sort))",
        "sparse_tensor::getSparseTensorEncoding($_self)": "with(encoding, is(sparse_tensor.encoding))",
        "sparse_tensor::getSparseTensorEncoding($_self).isSlice()": "present(param(dimSlices, encoding))",
        "spirv::bitEnumContainsAny($image_operands, spirv::ImageOperands::Lod | spirv::ImageOperands::Grad)": (
            "and(present($image_operands), not(mask(param(value, $image_operands), -7)))"
        ),
        "tosa::isa_tosa_shape_type($_self)": "is(tosa.shape)",
        "….isInteger()": "with(@1, integer)",
        "….isBF16()": "with(@1, is(BFloat16Type))",
        "….isTF32()": "with(@1, is(FloatTF32Type))",
        "….isFloat()": "with(@1, is(FloatType))",
        "….isIntOrIndex()": "with(@1, or(integer, is(IndexType)))",
        "….isIntOrFloat()": "with(@1, or(integer, is(FloatType)))",
        "….isIntOrIndexOrFloat()": "with(@1, or(integer, is(IndexType), is(FloatType)))",
        "….isSignlessIntOrFloat()": "with(@1, or(signless, is(FloatType)))",
    }
)
"""Conditions that no operator splits."""

IDIOMS = Rewrites(
    {
        "$_op.getNumOperands() > №": "present(operand(%1))",
        "$_op.getNumResults() > №": "present(result(%1))",
        "(getPos() % getResultVectorType().getNumElements()) == 0": "multiple(value($pos), count($result))",
        "(getPos() % getSourceVectorType().getNumElements()) == 0": "multiple(value($pos), count($valueToStore))",
        "getPunctuation() == PrintPunctuation::NewLine": 'eq($punctuation, attr("#vector.punctuation<newline>"))',
        "[&](){auto srcVec = getSourceVectorType(); return "
        "srcVec.getDimSize(srcVec.getRank() - 1) % 2 == 0;}()": "multiple(item(shape($source), -1), 2)",
        "bool(…) == bool(…)": "eq(present(@1), present(@2))",
        "(….getTypeID()) == (….getTypeID())": "same_class(@1, @2)",
        "getTileType().getElementTypeBitWidth() == (getLhsType().getElementTypeBitWidth() * №)": (
            "eq(bits(element($result)), mul(bits(element($lhs)), %1))"
        ),
        "getElementTypeOrSelf(…)==…": "eq(scalar(@1), @2)",
        "getVectorNumElements(…) == getVectorNumElements(…) * 2": (
            "and(eq(count(@1), count(doubled(@2))), or("
            "and(with(@1, is(FixedVectorType)), with(@2, is(FixedVectorType))), "
            "and(with(@1, is(ScalableVectorType)), with(@2, is(ScalableVectorType)))))"
        ),
    }
)
"""Conditions that have operators, but mean something as a whole."""

VALUES = Rewrites(
    {
        "$_self": "self",
        "№": "%1",
        "$_op.getOperand(№)": "operand(%1)",
        "$_op.getResult(№)": "result(%1)",
        "cast<gpu::MMAMatrixType>(…).getElementType()": "param(elementType, @1)",
        "cast<quant::QuantizedType>(…).getStorageTypeIntegralWidth()": "bits(param(storageType, @1))",
        "cast<§>(…)": "@2",
        '"§.§"': 'attr("\\"%1.%2\\"")',
        "getProperties().§": "$%1",
        "static_cast<int64_t>(…)": "@1",
        "ArrayRef<int64_t>({…})": "list(%1)",
        "getElementTypeOrSelf(…)": "scalar(@1)",
        "::getI1SameShape(…)": "bool_like(@1)",
        "getI1SameShape(…)": "bool_like(@1)",
        "getUnaryOpResultType(…)": "bool_like(@1)",
        "getGetValueTypeOpValueType(…)": "hook(pdl_interp.value_of, @1)",
        "….cloneWith({}, IntegerType::get($_ctxt, 1))": "bool_like(@1)",
        "….clone(IntegerType::get($_self.getContext(), 1))": "bool_like(@1)",
        "….scaleElementBitwidth(№)": "with_element(@1, int_type(mul(bits(element(@1)), %2)))",
        "IntegerType::get($_self.getContext(), …)": "int_type(@1)",
        "BFloat16Type::get($_self.getContext())": 'type("bf16")',
        "VectorType::get({…},…)": "vector(@2, @1)",
        "VectorType(VectorType::Builder(…).dropDim(0))": "drop(@1, 0)",
        "VectorType(VectorType::Builder(…).dropDim(0).setElementType(…))": "with_element(drop(@1, 0), @2)",
        "VectorType::get(….getShape().drop_front(),…,/*scalableDims=*/{true})": "with_element(drop(@1, 0), @2)",
        "VectorType(VectorType::Builder(…).setDim(….getRank() - 1, 16))": "hook(arm_sve.svbool, @1)",
        "[&]{…VectorType::get({size, size}, …, {true, true});}()": "hook(arm_sme.square, self)",
        "getValAndBoolStructType(…)": "hook(llvm.value_and_bool, @1)",
        "getSrcVectorBitWidth()": "bits($srcvec)",
        "getDstVectorBitWidth()": "bits($dstvec)",
        "getResVectorBitWidth()": "bits($res)",
        "isa<TensorType>(…) ? cast<TensorType>(…).getShape() : ArrayRef<int64_t>{}": "tensor_shape(@1)",
        "SmallVector<Type, 2>(….getNumElements(), ….getElementType())": "elements(@1)",
        "….getNumElements()*….getElementTypeBitWidth()": "bits(@1)",
        "… * №": "mul(@1, %2)",
        "… / №": "div(@1, %2)",
        "….getShape()[№]": "item(shape(@1), %2)",
        "….getDimSize(….getRank() + -№)": "item(shape(@1), -%3)",
        "….getElementTypeBitWidth()": "bits(element(@1))",
        "….asArrayRef()": "@1",
        "….getType()": "typeof(@1)",
        "….getTypes()": "@1",
        "….getElementType()": "element(@1)",
        "….getRank()": "rank(@1)",
        "….getShape()": "shape(@1)",
        "….getNumElements()": "count(@1)",
        "….size()": "count(@1)",
        "….getInt()": "value(@1)",
        "….getValue()": "value(@1)",
        "….getInputs()": "inputs(@1)",
        "….getResults()": "results(@1)",
        "….getAddressSpace()": "param(addressSpace, @1)",
        "….getBody()[№]": "item(param(body, @1), %2)",
        "[&]() -> VectorType {…getDimSize(lastDim) * 2);}()": "doubled(self)",
        "[&]() -> VectorType {…getDimSize(lastDim) / 2;…}()": "halved(self)",
        "….getIntOrFloatBitWidth()": "bits(@1)",
        "….getWidth()": "bits(@1)",
    }
)
"""C++ that computes a type, an attribute, an integer or a list."""

TYPE_BUILDERS = Rewrites(
    {
        "$_builder.getBF16Type()": "bf16",
        "$_builder.getType<Float№Type>()": "f%1",
        "IntegerType::get($_builder.getContext(), №)": "i%1",
        "$_builder.getIndexType()": "index",
        "$_builder.getIntegerType(№)": "i%1",
        "$_builder.getIntegerType(№, true)": "si%1",
        "$_builder.getIntegerType(№, /*isSigned=*/true)": "si%1",
        "$_builder.getIntegerType(№, false)": "ui%1",
        "$_builder.getIntegerType(№, /*isSigned=*/false)": "ui%1",
        "$_builder.getI№Type()": "i%1",
        "$_builder.getF№Type()": "f%1",
        "$_builder.getType<NoneType>()": "none",
        "$_builder.getType<BFloat16Type>()": "bf16",
        "$_builder.getType<Float8E§Type>()": "f8E%1",
        "$_builder.getType<LLVM::LLVMPointerType>(0)": "!llvm.ptr",
        "$_builder.getType<LLVM::LLVMPointerType>(№)": "!llvm.ptr<%1>",
        "$_builder.getType<§>()": "@1",
        "§::get($_builder.getContext())": "@1",
        "pdl::RangeType::get()": "",
        "pdl::RangeType::get($_builder.getType<pdl::AttributeType>())": "!pdl.range<attribute>",
        "pdl::RangeType::get($_builder.getType<pdl::OperationType>())": "!pdl.range<operation>",
        "pdl::RangeType::get($_builder.getType<pdl::TypeType>())": "!pdl.range<type>",
        "pdl::RangeType::get($_builder.getType<pdl::ValueType>())": "!pdl.range<value>",
        "VectorType::get({№},…)": "vector<%1x@2>",
        "LLVM::LLVMStructType::getLiteral($_builder.getContext(), {…, …})": "!llvm.struct<(@1, @2)>",
    }
)
"""C++ that builds a type, with the type's MLIR text."""

PARAM_DEFAULTS = Rewrites(
    {
        "№": "%1",
        "true": "true",
        "false": "false",
        '"…"': '"%1"',
        "kOptionalSpecValue": "4294967295",
        "$_builder.getI32ArrayAttr({№, №, №})": "[%1 : i32, %2 : i32, %3 : i32]",
        "BoolAttr::get($_ctxt, §)": "%1",
        "IntegerAttr::get(IntegerType::get($_ctxt, №), №)": "%2 : i%1",
    }
)
"""Default values of the parameters of types and attributes, with their MLIR text."""
