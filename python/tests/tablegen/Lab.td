// A dialect with one of each thing that the importer and the generated bindings must handle.
// It is valid for LLVM 19 and 22.

include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpBase.td"
include "mlir/IR/SymbolInterfaces.td"
include "mlir/Interfaces/InferTypeOpInterface.td"

def Lab_Dialect : Dialect {
  let name = "lab";
  let cppNamespace = "::acme::lab";
  let useDefaultTypePrinterParser = 1;
  let useDefaultAttributePrinterParser = 1;
}

class Lab_Op<string mnemonic, list<Trait> traits = []> : Op<Lab_Dialect, mnemonic, traits>;

def Lab_Phase : I32EnumAttr<"Phase", "state of matter",
    [I32EnumAttrCase<"Solid", 0, "solid">, I32EnumAttrCase<"Liquid", 1, "liquid">]> {
  let cppNamespace = "::acme::lab";
  let genSpecializedAttr = 0;
}
def Lab_PhaseAttr : EnumAttr<Lab_Dialect, Lab_Phase, "phase"> { let assemblyFormat = "`<` $value `>`"; }

def Lab_Hazard : I32BitEnumAttr<"Hazard", "hazards",
    [I32BitEnumAttrCaseNone<"none">, I32BitEnumAttrCaseBit<"hot", 0>, I32BitEnumAttrCaseBit<"toxic", 1>]> {
  let cppNamespace = "::acme::lab";
}

def Lab_Flask : TypeDef<Lab_Dialect, "Flask"> {
  let mnemonic = "flask";
  let summary = "flask";
  let parameters = (ins "unsigned":$volume, "::mlir::Type":$contentType);
  let assemblyFormat = "`<` $volume `,` $contentType `>`";
}

def Lab_Rack : TypeDef<Lab_Dialect, "Rack"> {
  let mnemonic = "rack";
  let parameters = (ins "::acme::Layout":$layout);
  let hasCustomAssemblyFormat = 1;
}

def Lab_CleanInteger : Type<And<[AnyInteger.predicate, Neg<CPred<"isDirty($_self)">>]>, "clean integer">;
def Lab_FloatOrMagic : Type<Or<[F32.predicate, CPred<"isMagic($_self)">]>, "f32 or magic">;

def Lab_FillOp : Lab_Op<"fill"> {
  let summary = "Fills a flask.";
  let arguments = (ins ConfinedAttr<I32Attr, [IntPositive]>:$dropCount,
                       DefaultValuedAttr<Lab_PhaseAttr, "::acme::lab::Phase::Liquid">:$phase,
                       OptionalAttr<Lab_Hazard>:$hazard, UnitAttr:$sealed);
  let results = (outs Lab_Flask:$flask);
  let assemblyFormat = "$dropCount (`as` $phase^)? (`sealed` $sealed^)? attr-dict `:` qualified(type($flask))";
}

def Lab_MixOp : Lab_Op<"mix", [SameOperandsAndResultType]> {
  let arguments = (ins Lab_Flask:$lhs, Lab_Flask:$rhs);
  let results = (outs Lab_Flask:$mixture);
  let assemblyFormat = "$lhs `,` $rhs attr-dict `:` type($mixture)";
  let hasVerifier = 1;
}

def Lab_PourOp : Lab_Op<"pour", [TypesMatchWith<"result is the content", "flask", "content",
    "::llvm::cast<FlaskType>($_self).getContentType()">]> {
  let arguments = (ins Lab_Flask:$flask);
  let results = (outs AnyType:$content);
  let assemblyFormat = "$flask attr-dict `:` type($flask)";
}

def Lab_StoreOp : Lab_Op<"store", [AttrSizedOperandSegments]> {
  let arguments = (ins Variadic<Lab_Flask>:$flasks, Optional<Lab_CleanInteger>:$shelf,
                       DefaultValuedAttr<I64Attr, "today()">:$date);
  let results = (outs Lab_Rack:$rack);
  let assemblyFormat = "custom<Shelf>($flasks, type($flasks), $shelf, type($shelf)) attr-dict `:` type($rack)";
}

def Lab_SwapOp : Lab_Op<"swap", [SameVariadicOperandSize, NativeOpTrait<"Reversible">]> {
  let arguments = (ins Variadic<AnyType>:$left, AnyType:$middle, Variadic<AnyType>:$right);
}

def Lab_WeighOp : Lab_Op<"weigh", [DeclareOpInterfaceMethods<InferTypeOpInterface>]> {
  let arguments = (ins Lab_FloatOrMagic:$sample);
  let results = (outs AnyFloat:$weight);
  let assemblyFormat = "$sample attr-dict `:` type($sample)";
}

def Lab_BenchOp : Lab_Op<"bench", [Symbol, SingleBlock, NoTerminator, HasParent<"::mlir::ModuleOp">]> {
  let arguments = (ins SymbolNameAttr:$sym_name);
  let regions = (region SizedRegion<1>:$body);
  let assemblyFormat = "$sym_name attr-dict-with-keyword $body";
}
