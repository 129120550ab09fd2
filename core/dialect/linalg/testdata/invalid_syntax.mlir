func.func @operand_count(%a: memref<4xf32>, %b: memref<4xf32>) {
  // expected-error @+1 {{[parseNamedStructuredOpRegion] ods-gen generated region expects 3 args, got 2}}
  linalg.add ins(%a : memref<4xf32>) outs(%b : memref<4xf32>) loc(unknown)
  return
}

// -----

func.func @type_count(%a: memref<4xf32>) {
  // expected-error @+1 {{number of operands and types do not match: got 1 operands and 2 types}}
  linalg.exp ins(%a : memref<4xf32>, f32) outs(%a : memref<4xf32>)
  return
}

// -----

func.func @output_type_count(%a: memref<4xf32>) {
  // expected-error @+1 {{number of operands and types do not match: got 1 operands and 2 types}}
  linalg.exp ins(%a : memref<4xf32>) outs(%a : memref<4xf32>, f32)
  return
}

// -----

func.func @inherent_attribute(%a: memref<4xf32>, %b: memref<4xf32>) {
  // expected-error @+1 {{'linalg.copy' op attribute 'cast' failed to satisfy constraint: allowed 32-bit signless integer cases: 0, 1}}
  linalg.copy {cast = 1} ins(%a : memref<4xf32>) outs(%b : memref<4xf32>)
  return
}

// -----

func.func @property(%a: memref<4xf32>, %b: memref<4xf32>) {
  // expected-error @+1 {{invalid properties {cast = 1 : i64, operandSegmentSizes = array<i32: 1, 1>} for op linalg.copy: Invalid attribute `cast` in property conversion: 1 : i64}}
  linalg.copy <{cast = 1}> ins(%a : memref<4xf32>) outs(%b : memref<4xf32>)
  return
}

// -----

func.func @segment_sizes_given(%a: memref<4xf32>, %b: memref<4xf32>) {
  // expected-error @+1 {{attribute 'operandSegmentSizes' occurs more than once in the attribute list}}
  linalg.copy {operandSegmentSizes = array<i32: 1, 1>} ins(%a : memref<4xf32>) outs(%b : memref<4xf32>)
  return
}

// -----

func.func @unary_on_integers(%a: memref<4xi32>, %b: memref<4xi32>) {
  // expected-error @+1 {{unsupported non numeric type}}
  linalg.sqrt ins(%a : memref<4xi32>) outs(%b : memref<4xi32>)
  return
}

// -----

func.func @mixed_classes(%a: memref<4xf32>, %b: memref<4xi32>, %c: memref<4xf32>) {
  // expected-error @+1 {{Cannot build binary Linalg operation: expects allComplex, allFloatingPoint, or allInteger, got 'f32' and 'i32'}}
  linalg.mul ins(%a, %b : memref<4xf32>, memref<4xi32>) outs(%c : memref<4xf32>)
  return
}

// -----

func.func @arithmetic_on_index(%a: memref<4xindex>, %b: memref<4xindex>, %c: memref<4xindex>) {
  // expected-error @+1 {{Cannot build binary Linalg operation: expects allComplex, allFloatingPoint, or allInteger, got 'index' and 'index'}}
  linalg.add ins(%a, %b : memref<4xindex>, memref<4xindex>) outs(%c : memref<4xindex>)
  return
}

// -----

func.func @sub_of_bools(%a: memref<4xi1>, %b: memref<4xi1>, %c: memref<4xi1>) {
  // expected-error @+1 {{unsupported operation: sub with bools}}
  linalg.sub ins(%a, %b : memref<4xi1>, memref<4xi1>) outs(%c : memref<4xi1>)
  return
}

// -----

func.func @div_of_bools(%a: memref<4xi1>, %b: memref<4xi1>, %c: memref<4xi1>) {
  // expected-error @+1 {{unsupported operation: div with bools}}
  linalg.div ins(%a, %b : memref<4xi1>, memref<4xi1>) outs(%c : memref<4xi1>)
  return
}

// -----

func.func @unsigned_div_of_floats(%a: memref<4xf32>, %b: memref<4xf32>, %c: memref<4xf32>) {
  // expected-error @+1 {{unsupported operation: unsigned div not on uint}}
  linalg.div_unsigned ins(%a, %b : memref<4xf32>, memref<4xf32>) outs(%c : memref<4xf32>)
  return
}

// -----

func.func @unsigned_max_of_floats(%a: memref<?x?x?xf32>, %b: memref<?xf32>, %c: memref<?x?x?xf32>) {
  // expected-error @+1 {{unsupported operation: unsigned max not on uint}}
  linalg.pooling_nwc_max_unsigned ins(%a, %b : memref<?x?x?xf32>, memref<?xf32>) outs(%c : memref<?x?x?xf32>)
  return
}

// -----

func.func @unsigned_min_of_bools(%a: memref<?x?x?xi1>, %b: memref<?xi1>, %c: memref<?x?x?xi1>) {
  // expected-error @+1 {{unsupported operation: unsigned min not on uint}}
  linalg.pooling_nwc_min_unsigned ins(%a, %b : memref<?x?x?xi1>, memref<?xi1>) outs(%c : memref<?x?x?xi1>)
  return
}

// -----

func.func @max_of_complex(%a: memref<4xcomplex<f32>>, %b: memref<4xcomplex<f32>>, %c: memref<4xcomplex<f32>>) {
  // expected-error @unknown {{operand #0 must be signless-integer-like, but got 'complex<f32>'}}
  linalg.max ins(%a, %b : memref<4xcomplex<f32>>, memref<4xcomplex<f32>>) outs(%c : memref<4xcomplex<f32>>)
  return
}

// -----

func.func @power_of_integers(%a: memref<4xi32>, %b: memref<4xi32>, %c: memref<4xi32>) {
  // expected-error @unknown {{operand #0 must be floating-point-like, but got 'i32'}}
  linalg.powf ins(%a, %b : memref<4xi32>, memref<4xi32>) outs(%c : memref<4xi32>)
  return
}

// -----

func.func @no_cast(%a: memref<4xi32>, %b: memref<4xindex>) {
  // expected-warning @unknown {{could not cast operand of type 'i32' to 'index'}}
  // expected-error @unknown {{type of yield operand 1 ('i32') doesn't match the element type of the enclosing linalg.generic op ('index')}}
  linalg.copy ins(%a : memref<4xi32>) outs(%b : memref<4xindex>)
  return
}

// -----

func.func @same_width(%a: memref<4xf16>, %b: memref<4xbf16>) {
  // expected-error @unknown {{type of yield operand 1 ('f16') doesn't match the element type of the enclosing linalg.generic op ('bf16')}}
  linalg.copy ins(%a : memref<4xf16>) outs(%b : memref<4xbf16>)
  return
}

// -----

func.func @traits_no_dictionary(%a: memref<4xf32>) {
  // expected-error @+1 {{invalid kind of attribute specified}}
  linalg.generic [] outs(%a : memref<4xf32>)
  return
}

// -----

func.func @no_iterators(%a: memref<4xf32>) {
  // expected-error @+1 {{expected "iterator_types" array attribute}}
  linalg.generic {indexing_maps = []} outs(%a : memref<4xf32>)
  return
}

// -----

func.func @unknown_iterator(%a: memref<4xf32>) {
  // expected-error @+1 {{unexpected iterator_type (window)}}
  linalg.generic {iterator_types = ["window"]} outs(%a : memref<4xf32>)
  return
}

// -----

func.func @maps_no_array(%a: memref<4xf32>, %b: memref<4xf32>, %c: memref<4xf32>) {
  // expected-error @+1 {{invalid kind of attribute specified}}
  linalg.matmul indexing_maps = 1 ins(%a, %b : memref<4xf32>, memref<4xf32>) outs(%c : memref<4xf32>)
  return
}

// -----

func.func @no_map_in_array(%a: memref<4xf32>, %b: memref<4xf32>, %c: memref<4xf32>) {
  // expected-error @+2 {{element of indexing_maps array is not an affine_map}}
  // expected-error @+1 {{expected 'indexing_maps' attribute}}
  linalg.contract indexing_maps = [1] ins(%a, %b : memref<4xf32>, memref<4xf32>) outs(%c : memref<4xf32>)
  return
}

// -----

func.func @no_map_in_list(%a: memref<4xf32>, %b: memref<4xf32>, %c: memref<4xf32>) {
  // expected-error @+1 {{expected affine map attribute}}
  linalg.batch_matmul indexing_maps = [1] ins(%a, %b : memref<4xf32>, memref<4xf32>) outs(%c : memref<4xf32>)
  return
}

// -----

func.func @contract_without_maps(%a: memref<4xf32>, %b: memref<4xf32>, %c: memref<4xf32>) {
  // expected-error @+1 {{expected 'indexing_maps' attribute}}
  linalg.contract ins(%a, %b : memref<4xf32>, memref<4xf32>) outs(%c : memref<4xf32>)
  return
}

// -----

func.func @no_kind(%a: memref<4xf32>, %b: memref<4xf32>) {
  // expected-error @+2 {{expected attribute value}}
  // expected-error @+1 {{expected operation 'kind' attribute}}
  linalg.elementwise kind = ] ins(%a : memref<4xf32>) outs(%b : memref<4xf32>)
  return
}

// -----

func.func @wrong_kind(%a: memref<4xf32>, %b: memref<4xf32>) {
  // expected-error @+1 {{expected ElementwiseKind attribute}}
  linalg.elementwise kind = #linalg.unary_fn<exp> ins(%a : memref<4xf32>) outs(%b : memref<4xf32>)
  return
}

// -----

func.func @kind_arity(%a: memref<4xf32>, %b: memref<4xf32>) {
  // expected-error @+2 {{[parseNamedStructuredOpRegion] ods-gen generated region expects 3 args, got 2}}
  // expected-error @+1 {{unable to parse elemwise op}}
  linalg.elementwise kind = #linalg.elementwise_kind<add> ins(%a : memref<4xf32>) outs(%b : memref<4xf32>) loc(unknown)
  return
}

// -----

func.func @scalar_output(%a: f32, %b: f32) {
  // expected-error @+1 {{return type needs to be shaped type}}
  linalg.elementwise kind = #linalg.elementwise_kind<exp> ins(%a : f32) outs(%b : f32) loc(unknown)
  return
}

// -----

func.func @no_payload(%a: memref<4xf32>, %b: memref<4xf32>) {
  // expected-error @+1 {{expected bare identifier or keyword}}
  linalg.map {} ins(%a : memref<4xf32>) outs(%b : memref<4xf32>)
  return
}

// -----

func.func @no_permutation(%a: memref<4xf32>, %b: memref<4xf32>) {
  // expected-error @+1 {{expected 'permutation'}}
  linalg.transpose ins(%a : memref<4xf32>) outs(%b : memref<4xf32>) dimensions = [0]
  return
}
