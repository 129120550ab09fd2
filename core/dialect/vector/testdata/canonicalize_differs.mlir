// Where the mask is not set, the result is the accumulator.
func.func @masked_unit_dims(%v: vector<2xf32>, %acc: vector<2xf32>, %m: vector<2xi1>) -> vector<2xf32> {
  %0 = vector.mask %m { vector.multi_reduction <mul>, %v, %acc [] : vector<2xf32> to vector<2xf32> } : vector<2xi1> -> vector<2xf32>
  return %0 : vector<2xf32>
}
func.func @masked_unit_dims.want(%v: vector<2xf32>, %acc: vector<2xf32>, %m: vector<2xi1>) -> vector<2xf32> {
  %0 = arith.mulf %acc, %v : vector<2xf32>
  %1 = arith.select %m, %0, %acc : vector<2xi1>, vector<2xf32>
  return %1 : vector<2xf32>
}

// The one element may be masked off.
func.func @masked_element(%v: vector<1xf32>, %m: vector<1xi1>) -> f32 {
  %0 = vector.mask %m { vector.reduction <add>, %v : vector<1xf32> into f32 } : vector<1xi1> -> f32
  return %0 : f32
}
func.func @masked_element.want(%v: vector<1xf32>, %m: vector<1xi1>) -> f32 {
  %0 = vector.mask %m { vector.reduction <add>, %v : vector<1xf32> into f32 } : vector<1xi1> -> f32
  return %0 : f32
}

// Each of these is right only if vscale is 1.
func.func @scalable(%v: vector<[1]xf32>, %x: f32, %w: vector<[2]x2xf32>, %b: memref<4xf32>) -> (f32, f32, f32, vector<[4]xf32>, vector<[4]xi1>) {
  %zero = arith.constant 0 : index
  %four = arith.constant dense<4> : vector<[4]xindex>
  %0 = vector.reduction <add>, %v : vector<[1]xf32> into f32
  %1 = vector.multi_reduction <add>, %v, %x [0] : vector<[1]xf32> to f32
  %2 = vector.shape_cast %w : vector<[2]x2xf32> to vector<2x[2]xf32>
  %3 = vector.extract %2[1, 0] : f32 from vector<2x[2]xf32>
  %4 = vector.transfer_read %b[%zero], %x : memref<4xf32>, vector<[4]xf32>
  %5 = vector.step : vector<[4]xindex>
  %6 = arith.cmpi ult, %5, %four : vector<[4]xindex>
  return %0, %1, %3, %4, %6 : f32, f32, f32, vector<[4]xf32>, vector<[4]xi1>
}
func.func @scalable.want(%v: vector<[1]xf32>, %x: f32, %w: vector<[2]x2xf32>, %b: memref<4xf32>) -> (f32, f32, f32, vector<[4]xf32>, vector<[4]xi1>) {
  %zero = arith.constant 0 : index
  %four = arith.constant dense<4> : vector<[4]xindex>
  %0 = vector.reduction <add>, %v : vector<[1]xf32> into f32
  %1 = vector.multi_reduction <add>, %v, %x [0] : vector<[1]xf32> to f32
  %2 = vector.shape_cast %w : vector<[2]x2xf32> to vector<2x[2]xf32>
  %3 = vector.extract %2[1, 0] : f32 from vector<2x[2]xf32>
  %4 = vector.transfer_read %b[%zero], %x : memref<4xf32>, vector<[4]xf32>
  %5 = vector.step : vector<[4]xindex>
  %6 = arith.cmpi ult, %5, %four : vector<[4]xindex>
  return %0, %1, %3, %4, %6 : f32, f32, f32, vector<[4]xf32>, vector<[4]xi1>
}

func.func @negative_start(%b: memref<4xf32>, %x: f32) -> vector<2xf32> {
  %minus = arith.constant -1 : index
  %0 = vector.transfer_read %b[%minus], %x : memref<4xf32>, vector<2xf32>
  return %0 : vector<2xf32>
}
func.func @negative_start.want(%b: memref<4xf32>, %x: f32) -> vector<2xf32> {
  %minus = arith.constant -1 : index
  %0 = vector.transfer_read %b[%minus], %x : memref<4xf32>, vector<2xf32>
  return %0 : vector<2xf32>
}

// With products of 1e8 and -1e8, an %x of 1 would be lost. A maximum is no sum.
func.func @contractions(%a: vector<2xf32>, %b: vector<2xf32>, %x: f32, %k: vector<2xi32>, %n: i32) -> (f32, i32) {
  %none = arith.constant 0.0 : f32
  %zero = arith.constant 0 : i32
  %0 = vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = ["reduction"]} %a, %b, %none : vector<2xf32>, vector<2xf32> into f32
  %1 = arith.addf %0, %x : f32
  %2 = vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = ["reduction"], kind = #vector.kind<maxsi>} %k, %k, %zero : vector<2xi32>, vector<2xi32> into i32
  %3 = arith.addi %2, %n : i32
  return %1, %3 : f32, i32
}
func.func @contractions.want(%a: vector<2xf32>, %b: vector<2xf32>, %x: f32, %k: vector<2xi32>, %n: i32) -> (f32, i32) {
  %none = arith.constant 0.0 : f32
  %zero = arith.constant 0 : i32
  %0 = vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = ["reduction"]} %a, %b, %none : vector<2xf32>, vector<2xf32> into f32
  %1 = arith.addf %0, %x : f32
  %2 = vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = ["reduction"], kind = #vector.kind<maxsi>} %k, %k, %zero : vector<2xi32>, vector<2xi32> into i32
  %3 = arith.addi %2, %n : i32
  return %1, %3 : f32, i32
}

// The least index minus 2 is a large one.
func.func @least_bound(%n: index) -> vector<2xi1> {
  %m = vector.create_mask %n : vector<4xi1>
  %0 = vector.extract_strided_slice %m {offsets = [2], sizes = [2], strides = [1]} : vector<4xi1> to vector<2xi1>
  return %0 : vector<2xi1>
}
func.func @least_bound.want(%n: index) -> vector<2xi1> {
  %two = arith.constant 2 : index
  %zero = arith.constant 0 : index
  %0 = arith.maxsi %n, %zero : index
  %1 = arith.subi %0, %two : index
  %2 = vector.create_mask %1 : vector<2xi1>
  return %2 : vector<2xi1>
}

// The slice begins before %b and ends in it.
func.func @overlap(%v: vector<6xf32>, %a: vector<4xf32>, %b: vector<2xf32>) -> vector<2xf32> {
  %0 = vector.insert_strided_slice %a, %v {offsets = [0], strides = [1]} : vector<4xf32> into vector<6xf32>
  %1 = vector.insert_strided_slice %b, %0 {offsets = [2], strides = [1]} : vector<2xf32> into vector<6xf32>
  %2 = vector.extract_strided_slice %1 {offsets = [1], sizes = [2], strides = [1]} : vector<6xf32> to vector<2xf32>
  return %2 : vector<2xf32>
}
func.func @overlap.want(%v: vector<6xf32>, %a: vector<4xf32>, %b: vector<2xf32>) -> vector<2xf32> {
  %0 = vector.insert_strided_slice %a, %v {offsets = [0], strides = [1]} : vector<4xf32> into vector<6xf32>
  %1 = vector.insert_strided_slice %b, %0 {offsets = [2], strides = [1]} : vector<2xf32> into vector<6xf32>
  %2 = vector.extract_strided_slice %1 {offsets = [1], sizes = [2], strides = [1]} : vector<6xf32> to vector<2xf32>
  return %2 : vector<2xf32>
}

// Each element comes three times in a row, not twice.
func.func @regrouped(%v: vector<2x1xf32>) -> vector<3x2x2xf32> {
  %0 = vector.broadcast %v : vector<2x1xf32> to vector<2x2x3xf32>
  %1 = vector.shape_cast %0 : vector<2x2x3xf32> to vector<3x2x2xf32>
  return %1 : vector<3x2x2xf32>
}
func.func @regrouped.want(%v: vector<2x1xf32>) -> vector<3x2x2xf32> {
  %0 = vector.broadcast %v : vector<2x1xf32> to vector<2x2x3xf32>
  %1 = vector.shape_cast %0 : vector<2x2x3xf32> to vector<3x2x2xf32>
  return %1 : vector<3x2x2xf32>
}

func.func @masked_copy(%t: tensor<4xf32>, %u: tensor<4xf32>, %x: f32, %m: vector<4xi1>) -> tensor<4xf32> {
  %zero = arith.constant 0 : index
  %0 = vector.transfer_read %t[%zero], %x {in_bounds = [true]} : tensor<4xf32>, vector<4xf32>
  %1 = vector.transfer_write %0, %u[%zero], %m {in_bounds = [true]} : vector<4xf32>, tensor<4xf32>
  return %1 : tensor<4xf32>
}
func.func @masked_copy.want(%t: tensor<4xf32>, %u: tensor<4xf32>, %x: f32, %m: vector<4xi1>) -> tensor<4xf32> {
  %zero = arith.constant 0 : index
  %0 = vector.transfer_read %t[%zero], %x {in_bounds = [true]} : tensor<4xf32>, vector<4xf32>
  %1 = vector.transfer_write %0, %u[%zero], %m {in_bounds = [true]} : vector<4xf32>, tensor<4xf32>
  return %1 : tensor<4xf32>
}

func.func @in_mask_regions(%t: tensor<?xf32>, %v: vector<4xf32>, %w: vector<4xf32>, %x: f32, %m: vector<4xi1>, %i: index) -> (vector<4xf32>, tensor<?xf32>) {
  %0 = vector.transfer_write %v, %t[%i] {in_bounds = [true]} : vector<4xf32>, tensor<?xf32>
  %1 = vector.mask %m { vector.transfer_read %0[%i], %x {in_bounds = [true]} : tensor<?xf32>, vector<4xf32> } : vector<4xi1> -> vector<4xf32>
  %2 = vector.mask %m { vector.transfer_write %w, %0[%i] {in_bounds = [true]} : vector<4xf32>, tensor<?xf32> } : vector<4xi1> -> tensor<?xf32>
  return %1, %2 : vector<4xf32>, tensor<?xf32>
}
func.func @in_mask_regions.want(%t: tensor<?xf32>, %v: vector<4xf32>, %w: vector<4xf32>, %x: f32, %m: vector<4xi1>, %i: index) -> (vector<4xf32>, tensor<?xf32>) {
  %0 = vector.transfer_write %v, %t[%i] {in_bounds = [true]} : vector<4xf32>, tensor<?xf32>
  %1 = vector.mask %m { vector.transfer_read %0[%i], %x {in_bounds = [true]} : tensor<?xf32>, vector<4xf32> } : vector<4xi1> -> vector<4xf32>
  %2 = vector.mask %m { vector.transfer_write %w, %0[%i] {in_bounds = [true]} : vector<4xf32>, tensor<?xf32> } : vector<4xi1> -> tensor<?xf32>
  return %1, %2 : vector<4xf32>, tensor<?xf32>
}

// The vectors run down a column, so the two writes overlap.
func.func @columns(%t: tensor<?x?xf32>, %v: vector<4xf32>, %w: vector<4xf32>, %x: f32) -> vector<4xf32> {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %0 = vector.transfer_write %v, %t[%zero, %zero] {in_bounds = [true], permutation_map = affine_map<(i, j) -> (i)>} : vector<4xf32>, tensor<?x?xf32>
  %1 = vector.transfer_write %w, %0[%one, %zero] {in_bounds = [true], permutation_map = affine_map<(i, j) -> (i)>} : vector<4xf32>, tensor<?x?xf32>
  %2 = vector.transfer_read %1[%zero, %zero], %x {in_bounds = [true], permutation_map = affine_map<(i, j) -> (i)>} : tensor<?x?xf32>, vector<4xf32>
  return %2 : vector<4xf32>
}
func.func @columns.want(%t: tensor<?x?xf32>, %v: vector<4xf32>, %w: vector<4xf32>, %x: f32) -> vector<4xf32> {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %0 = vector.transfer_write %v, %t[%zero, %zero] {in_bounds = [true], permutation_map = affine_map<(i, j) -> (i)>} : vector<4xf32>, tensor<?x?xf32>
  %1 = vector.transfer_write %w, %0[%one, %zero] {in_bounds = [true], permutation_map = affine_map<(i, j) -> (i)>} : vector<4xf32>, tensor<?x?xf32>
  %2 = vector.transfer_read %1[%zero, %zero], %x {in_bounds = [true], permutation_map = affine_map<(i, j) -> (i)>} : tensor<?x?xf32>, vector<4xf32>
  return %2 : vector<4xf32>
}

// A vector.load needs a last stride of 1.
func.func @strided(%b: memref<?xf32, strided<[?]>>, %v: vector<4xf32>, %i: index) -> (vector<4xf32>, vector<4xf32>) {
  %all = arith.constant dense<true> : vector<4xi1>
  %0 = vector.maskedload %b[%i], %all, %v : memref<?xf32, strided<[?]>>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  %dense = memref.cast %b : memref<?xf32, strided<[?]>> to memref<?xf32>
  %1 = vector.load %dense[%i] : memref<?xf32>, vector<4xf32>
  return %0, %1 : vector<4xf32>, vector<4xf32>
}
func.func @strided.want(%b: memref<?xf32, strided<[?]>>, %v: vector<4xf32>, %i: index) -> (vector<4xf32>, vector<4xf32>) {
  %all = arith.constant dense<true> : vector<4xi1>
  %0 = vector.maskedload %b[%i], %all, %v : memref<?xf32, strided<[?]>>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  %dense = memref.cast %b : memref<?xf32, strided<[?]>> to memref<?xf32>
  %1 = vector.load %dense[%i] : memref<?xf32>, vector<4xf32>
  return %0, %1 : vector<4xf32>, vector<4xf32>
}

func.func @dynamic_rows(%v: vector<2x2xf32>, %i: index, %j: index) -> vector<2xf32> {
  %a = vector.extract %v[%i, 0] : f32 from vector<2x2xf32>
  %b = vector.extract %v[%j, 1] : f32 from vector<2x2xf32>
  %0 = vector.from_elements %a, %b : vector<2xf32>
  return %0 : vector<2xf32>
}
func.func @dynamic_rows.want(%v: vector<2x2xf32>, %i: index, %j: index) -> vector<2xf32> {
  %a = vector.extract %v[%i, 0] : f32 from vector<2x2xf32>
  %b = vector.extract %v[%j, 1] : f32 from vector<2x2xf32>
  %0 = vector.from_elements %a, %b : vector<2xf32>
  return %0 : vector<2xf32>
}

// Neither is spelled out element by element.
func.func @too_large(%v: vector<2x100000xf32>, %row: vector<100000xf32>) -> vector<2x100000xf32> {
  %x = arith.constant 1.0 : f32
  %zeros = arith.constant dense<0.0> : vector<100000xf32>
  %0 = vector.insert %x, %zeros[7] : f32 into vector<100000xf32>
  %1 = vector.insert %row, %v[0] : vector<100000xf32> into vector<2x100000xf32>
  %2 = vector.insert %0, %1[1] : vector<100000xf32> into vector<2x100000xf32>
  return %2 : vector<2x100000xf32>
}
func.func @too_large.want(%v: vector<2x100000xf32>, %row: vector<100000xf32>) -> vector<2x100000xf32> {
  %x = arith.constant 1.0 : f32
  %zeros = arith.constant dense<0.0> : vector<100000xf32>
  %0 = vector.insert %x, %zeros[7] : f32 into vector<100000xf32>
  %1 = vector.insert %row, %v[0] : vector<100000xf32> into vector<2x100000xf32>
  %2 = vector.insert %0, %1[1] : vector<100000xf32> into vector<2x100000xf32>
  return %2 : vector<2x100000xf32>
}

// The region of a mask has no room for a cast of the result.
func.func @masked_write_to_cast(%t: tensor<4xf32>, %v: vector<2xf32>, %m: vector<2xi1>, %i: index) -> tensor<?xf32> {
  %0 = tensor.cast %t : tensor<4xf32> to tensor<?xf32>
  %1 = vector.mask %m { vector.transfer_write %v, %0[%i] : vector<2xf32>, tensor<?xf32> } : vector<2xi1> -> tensor<?xf32>
  return %1 : tensor<?xf32>
}
func.func @masked_write_to_cast.want(%t: tensor<4xf32>, %v: vector<2xf32>, %m: vector<2xi1>, %i: index) -> tensor<?xf32> {
  %0 = tensor.cast %t : tensor<4xf32> to tensor<?xf32>
  %1 = vector.mask %m { vector.transfer_write %v, %0[%i] : vector<2xf32>, tensor<?xf32> } : vector<2xi1> -> tensor<?xf32>
  return %1 : tensor<?xf32>
}
