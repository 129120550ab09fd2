package importer

import (
	"regexp"
	"strconv"
	"strings"
)

// conditions translates C++ conditions that no operator splits.
var conditions = rewrites(
	"true", "and",
	"false", "or",
	"….isSignlessInteger(№)", "with(@1, signless(%2))",
	"….isSignedInteger(№)", "with(@1, signed(%2))",
	"….isUnsignedInteger(№)", "with(@1, unsigned(%2))",
	"….isInteger(№)", "with(@1, integer(%2))",
	"….isSignlessInteger()", "with(@1, signless)",
	"….isSignedInteger()", "with(@1, signed)",
	"….isUnsignedInteger()", "with(@1, unsigned)",
	"….isSignlessIntOrIndex()", "with(@1, or(signless, is(IndexType)))",
	"….isIndex()", "with(@1, is(IndexType))",
	"….isF№()", "with(@1, is(Float%2Type))",
	"….hasRank()", "with(@1, ranked)",
	"….hasStaticShape()", "with(@1, static)",
	"….isStrided()", "with(@1, strided)",
	"….isNegative()", "le(@1, -1)",
	"….isStrictlyPositive()", "ge(@1, 1)",
	"….eq(APInt(№, №))", "eq(@1, %3)",
	"….isPowerOf2()", "pow2(@1)",
	"is_contained({…}, …)", "in(@2, %1)",
	"hasNItems(…, №)", "eq(count(@1), %2)",
	"hasNItemsOrLess(…, №)", "le(count(@1), %2)",
	"is_sorted(….asArrayRef())", "with(@1, sorted)",
	"[](ArrayRef<int64_t> a) {return std::adjacent_find(std::begin(a), std::end(a)) == std::end(a);}(….asArrayRef())",
	"with(@1, no_repeats)",
	"all_of(….getTypes(), [&](Type t) {return t == …;})", "with(@1, each(eq(self, @2)))",
	"isScalableVectorType(…)", "with(@1, is(ScalableVectorType))",
	"LLVM::isScalableVectorType(…)", "with(@1, is(ScalableVectorType))",
	"LLVM::isCompatibleOuterType($_self)", "hook(llvm.compatible)",
	"LLVM::isCompatibleFloatingPointType($_self)", "hook(llvm.compatible_float)",
	"LLVM::isCompatibleVectorType($_self)", "hook(llvm.compatible_vector)",
	"LLVM::isLoadableType($_self)", "hook(llvm.loadable)",
	"isSharedMemory(cast<MemRefType>($_self))", "hook(xegpu.shared_memory)",
	"bufferization::detail::typesMatchAfterBufferization($_op, …, …)", "hook(bufferization.types_match, @1, @2)",
)

// idioms translates conditions that have operators, but mean something as a whole.
var idioms = rewrites(
	"!(….getZExtValue() & (~(№u)))", "mask(@1, %2)",
	"$_op.getNumOperands() > №", "present(operand(%1))",
	"$_op.getNumResults() > №", "present(result(%1))",
	"(getPos() % getResultVectorType().getNumElements()) == 0", "multiple(value($pos), count($result))",
	"(getPos() % getSourceVectorType().getNumElements()) == 0", "multiple(value($pos), count($valueToStore))",
	"getPunctuation() == PrintPunctuation::NewLine", `eq($punctuation, attr("#vector.punctuation<newline>"))`,
	"[&](){auto srcVec = getSourceVectorType(); return srcVec.getDimSize(srcVec.getRank() - 1) % 2 == 0;}()",
	"multiple(item(shape($source), -1), 2)",
	"getVectorNumElements(…) == getVectorNumElements(…) * 2",
	"and(eq(count(@1), count(doubled(@2))), or("+
		"and(with(@1, is(FixedVectorType)), with(@2, is(FixedVectorType))), "+
		"and(with(@1, is(ScalableVectorType)), with(@2, is(ScalableVectorType)))))",
)

// values translates C++ that computes a type, an attribute, an integer or a list.
var values = rewrites(
	"$_self", "self",
	"№", "%1",
	"$_op.getOperand(№)", "operand(%1)",
	"$_op.getResult(№)", "result(%1)",
	"cast<gpu::MMAMatrixType>(…).getElementType()", "param(elementType, @1)",
	"cast<§>(…)", "@2",
	"static_cast<int64_t>(…)", "@1",
	"ArrayRef<int64_t>({…})", "list(%1)",
	"getElementTypeOrSelf(…)", "scalar(@1)",
	"::getI1SameShape(…)", "bool_like(@1)",
	"getValAndBoolStructType(…)", "hook(llvm.value_and_bool, @1)",
	"getSrcVectorBitWidth()", "bits($srcvec)",
	"getDstVectorBitWidth()", "bits($dstvec)",
	"getResVectorBitWidth()", "bits($res)",
	"isa<TensorType>(…) ? cast<TensorType>(…).getShape() : ArrayRef<int64_t>{}", "tensor_shape(@1)",
	"SmallVector<Type, 2>(….getNumElements(), ….getElementType())", "elements(@1)",
	"….getNumElements()*….getElementTypeBitWidth()", "bits(@1)",
	"….getType()", "typeof(@1)",
	"….getTypes()", "@1",
	"….getElementType()", "element(@1)",
	"….getRank()", "rank(@1)",
	"….getShape()", "shape(@1)",
	"….getNumElements()", "count(@1)",
	"….size()", "count(@1)",
	"….getInt()", "value(@1)",
	"….getValue()", "value(@1)",
	"….getInputs()", "inputs(@1)",
	"….getResults()", "results(@1)",
	"….getAddressSpace()", "param(addressSpace, @1)",
	"….getBody()[№]", "item(param(body, @1), %2)",
	"[&]() -> VectorType {…getDimSize(lastDim) * 2);}()", "doubled(self)",
	"[&]() -> VectorType {…getDimSize(lastDim) / 2;…}()", "halved(self)",
)

var (
	classTest  = regexp.MustCompile(`^isa<([\w:, ]+)>\((.*)\)$`)
	traitTest  = regexp.MustCompile(`^(.*)\.(?:hasTrait|hasPromiseOrImplementsInterface)<([\w:]+)>\(\)$`)
	partGetter = regexp.MustCompile(`^get([A-Z]\w*)\(\)$`)
	partName   = regexp.MustCompile(`^\$[a-zA-Z]\w*$`)
)

// predicate translates a Pred record.
func (im *importer) predicate(p *record) string {
	if p == nil {
		return "and"
	}
	if p.is("CPred") {
		return im.condition(p.code("predExpr"))
	}
	var children []string
	for _, child := range p.defs("children") {
		children = append(children, im.predicate(child))
	}
	all := strings.Join(children, ", ")
	switch prefix, replacement := p.code("prefix"), p.code("replacement"); {
	case p.is("And"):
		return "and(" + all + ")"
	case p.is("Or"):
		return "or(" + all + ")"
	case p.is("Neg"):
		return "not(" + all + ")"
	case p.is("SubstLeaves") && p.text("pattern") == "$_self":
		if replacement == "attr" || replacement == "elementType" {
			return all // the lambda around it binds the name
		}
		return "with(" + im.value(replacement) + ", " + all + ")"
	case strings.HasPrefix(prefix, "all_of(cast<ArrayAttr>($_self), [&](Attribute attr)"):
		return "each(" + all + ")"
	case prefix == "[](Type elementType) {return" && p.code("suffix") == ";}(cast<ShapedType>($_self).getElementType())":
		return "elem(" + all + ")"
	}
	return im.fail("cannot translate the combined predicate %s", p.name)
}

// condition translates a C++ condition in normal form.
func (im *importer) condition(code string) string {
	code = unbracket(code)
	if text, ok := apply(idioms, code, im.value); ok {
		return text
	}
	for _, operator := range [][2]string{{"||", "or"}, {"&&", "and"}} {
		if parts := split(code, operator[0]); len(parts) > 1 {
			return operator[1] + "(" + joinMapped(parts, im.condition) + ")"
		}
	}
	for _, operator := range [][2]string{{" == ", "eq"}, {" <= ", "le"}, {" >= ", "ge"}} {
		if parts := split(code, operator[0]); len(parts) == 2 {
			return operator[1] + "(" + joinMapped(parts, im.value) + ")"
		}
	}
	if parts := split(code, " > "); len(parts) == 2 {
		if n, err := strconv.Atoi(parts[1]); err == nil {
			return "ge(" + im.value(parts[0]) + ", " + strconv.Itoa(n+1) + ")"
		}
	}
	if rest, ok := strings.CutPrefix(code, "!"); ok {
		return "not(" + im.condition(rest) + ")"
	}
	if code == "$_self" || partGetter.MatchString(code) {
		return "present(" + im.value(code) + ")"
	}
	if m := classTest.FindStringSubmatch(code); m != nil && balanced(m[2]) {
		return "with(" + im.value(m[2]) + ", or(" + joinMapped(split(m[1], ","), im.classTest) + "))"
	}
	if m := traitTest.FindStringSubmatch(code); m != nil {
		return "with(" + im.value(m[1]) + ", has(" + traitName(m[2]) + "))"
	}
	if text, ok := apply(conditions, code, im.value); ok {
		return text
	}
	return im.fail("cannot translate the condition %q", code)
}

// value translates a C++ expression in normal form.
func (im *importer) value(code string) string {
	code = unbracket(code)
	if partName.MatchString(code) {
		return code
	}
	if text, ok := apply(values, code, im.value); ok {
		return text
	}
	if m := partGetter.FindStringSubmatch(code); m != nil {
		return "$" + strings.ToLower(m[1][:1]) + m[1][1:]
	}
	return im.fail("cannot translate the expression %q", code)
}

func joinMapped(parts []string, f func(string) string) string {
	mapped := make([]string, len(parts))
	for i, part := range parts {
		mapped[i] = f(part)
	}
	return strings.Join(mapped, ", ")
}
