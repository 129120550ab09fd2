// A dialect of polynomials. polynomials.schema is made from this file:
//   mlirkit dialect import examples/dialect/polynomials.td -o examples/dialect/polynomials.schema

include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpBase.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def Poly_Dialect : Dialect {
  let name = "poly";
  let cppNamespace = "::poly";
  let useDefaultTypePrinterParser = 1;
}

class Poly_Op<string mnemonic, list<Trait> traits = []> : Op<Poly_Dialect, mnemonic, [Pure] # traits>;

def Poly_Polynomial : TypeDef<Poly_Dialect, "Polynomial"> {
  let mnemonic = "polynomial";
  let summary = "polynomial";
  let parameters = (ins "::mlir::Type":$coefficientType);
  let assemblyFormat = "`<` $coefficientType `>`";
}

def Poly_Scheme : I32EnumAttr<"Scheme", "way to evaluate a polynomial",
    [I32EnumAttrCase<"Horner", 0, "horner">, I32EnumAttrCase<"Estrin", 1, "estrin">]> {
  let cppNamespace = "::poly";
}

def Poly_ConstantOp : Poly_Op<"constant"> {
  let summary = "The polynomial with these coefficients, the constant term first.";
  let arguments = (ins DenseF64ArrayAttr:$coefficients);
  let results = (outs Poly_Polynomial:$result);
  let assemblyFormat = "$coefficients attr-dict `:` type($result)";
}

def Poly_MulOp : Poly_Op<"mul", [Commutative, SameOperandsAndResultType]> {
  let summary = "The product of two polynomials.";
  let arguments = (ins Poly_Polynomial:$lhs, Poly_Polynomial:$rhs);
  let results = (outs Poly_Polynomial:$result);
  let assemblyFormat = "$lhs `,` $rhs attr-dict `:` type($result)";
}

def Poly_EvalOp : Poly_Op<"eval", [
    AllTypesMatch<["point", "result"]>,
    TypesMatchWith<"the point has the type of the coefficients", "polynomial", "point",
                   "::llvm::cast<PolynomialType>($_self).getCoefficientType()">]> {
  let summary = "The value of a polynomial at a point.";
  let arguments = (ins Poly_Polynomial:$polynomial, AnyFloat:$point,
                       DefaultValuedAttr<Poly_Scheme, "Scheme::Horner">:$scheme);
  let results = (outs AnyFloat:$result);
  let assemblyFormat = "$polynomial `at` $point (`by` $scheme^)? attr-dict `:` type($polynomial) `->` type($result)";
}
