func.func @constant_bounds() -> (vector<3x5xi1>, vector<5xi1>, vector<3x[5]xi1>, vector<3x[2]xi1>, vector<[4]xi1>, vector<[2]xi1>, vector<i1>) {
  %minus = arith.constant -2 : index
  %two = arith.constant 2 : index
  %huge = arith.constant 4294967296 : index
  %scale = vector.vscale
  %all = arith.muli %two, %scale : index
  %0 = vector.create_mask %two, %huge : vector<3x5xi1>
  %1 = vector.create_mask %huge : vector<5xi1>
  %2 = vector.create_mask %two, %minus : vector<3x[5]xi1>
  %3 = vector.create_mask %two, %all : vector<3x[2]xi1>
  %4 = vector.create_mask %all : vector<[4]xi1>
  %5 = vector.create_mask %two : vector<[2]xi1>
  %6 = vector.create_mask %two : vector<i1>
  return %0, %1, %2, %3, %4, %5, %6 : vector<3x5xi1>, vector<5xi1>, vector<3x[5]xi1>, vector<3x[2]xi1>, vector<[4]xi1>, vector<[2]xi1>, vector<i1>
}

func.func @parts_of_created(%n: index, %i: index) -> (vector<4x1xi1>, vector<4x1xi1>, vector<4x1xi1>, vector<2x3x1xi1>, vector<5x4xi1>, vector<4x1x5xi1>) {
  %one = arith.constant 1 : index
  %three = arith.constant 3 : index
  %m = vector.create_mask %three, %n, %one : vector<5x4x1xi1>
  %0 = vector.extract %m[2] : vector<4x1xi1> from vector<5x4x1xi1>
  %1 = vector.extract %m[3] : vector<4x1xi1> from vector<5x4x1xi1>
  %2 = vector.extract %m[%i] : vector<4x1xi1> from vector<5x4x1xi1>
  %3 = vector.extract_strided_slice %m {offsets = [2, 0], sizes = [2, 3], strides = [1, 1]} : vector<5x4x1xi1> to vector<2x3x1xi1>
  %4 = vector.shape_cast %m : vector<5x4x1xi1> to vector<5x4xi1>
  %5 = vector.transpose %m, [1, 2, 0] : vector<5x4x1xi1> to vector<4x1x5xi1>
  return %0, %1, %2, %3, %4, %5 : vector<4x1xi1>, vector<4x1xi1>, vector<4x1xi1>, vector<2x3x1xi1>, vector<5x4xi1>, vector<4x1x5xi1>
}

func.func @parts_of_constant() -> (vector<2x4x1xi1>, vector<2x2x1xi1>, vector<5x4xi1>, vector<4x1x5xi1>) {
  %m = vector.constant_mask [3, 2, 1] : vector<5x4x1xi1>
  %0 = vector.extract_strided_slice %m {offsets = [2], sizes = [2], strides = [1]} : vector<5x4x1xi1> to vector<2x4x1xi1>
  %1 = vector.extract_strided_slice %m {offsets = [0, 2], sizes = [2, 2], strides = [1, 1]} : vector<5x4x1xi1> to vector<2x2x1xi1>
  %2 = vector.shape_cast %m : vector<5x4x1xi1> to vector<5x4xi1>
  %3 = vector.transpose %m, [1, 2, 0] : vector<5x4x1xi1> to vector<4x1x5xi1>
  return %0, %1, %2, %3 : vector<2x4x1xi1>, vector<2x2x1xi1>, vector<5x4xi1>, vector<4x1x5xi1>
}

func.func @regions(%m: vector<3xi1>, %v: vector<3xf32>, %w: vector<3xf32>, %buffer: memref<?xf32>, %i: index) -> (vector<3xf32>, vector<3xf32>, f32) {
  %all = vector.constant_mask [3] : vector<3xi1>
  %0 = vector.mask %all { vector.yield %v : vector<3xf32> } : vector<3xi1> -> vector<3xf32>
  %1 = vector.mask %m, %w { vector.yield %v : vector<3xf32> } : vector<3xi1> -> vector<3xf32>
  %2 = vector.mask %all { vector.reduction <add>, %v : vector<3xf32> into f32 } : vector<3xi1> -> f32
  vector.mask %all { vector.transfer_write %v, %buffer[%i] : vector<3xf32>, memref<?xf32> } : vector<3xi1>
  vector.mask %m { } : vector<3xi1>
  return %0, %1, %2 : vector<3xf32>, vector<3xf32>, f32
}

func.func @steps() -> (vector<3xi1>, vector<3xi1>, vector<3xi1>, vector<3xi1>, vector<3xi1>) {
  %s = vector.step : vector<3xindex>
  %two = arith.constant dense<2> : vector<3xindex>
  %three = arith.constant dense<3> : vector<3xindex>
  %0 = arith.cmpi ult, %s, %three : vector<3xindex>
  %1 = arith.cmpi ult, %s, %two : vector<3xindex>
  %2 = arith.cmpi ugt, %s, %two : vector<3xindex>
  %3 = arith.cmpi ne, %s, %three : vector<3xindex>
  %4 = arith.cmpi eq, %s, %two : vector<3xindex>
  return %0, %1, %2, %3, %4 : vector<3xi1>, vector<3xi1>, vector<3xi1>, vector<3xi1>, vector<3xi1>
}

func.func @reductions(%v: vector<1x3xf32>, %acc: vector<3xf32>, %one: vector<1xf32>, %x: f32, %m: vector<1xi1>, %n: vector<3xi8>, %k: vector<1x1xi8>, %y: i8) -> (vector<3xf32>, i8, vector<3xi8>, f32, f32) {
  %zeros = arith.constant dense<0> : vector<3xi8>
  %0 = vector.multi_reduction <maximumf>, %v, %acc [0] : vector<1x3xf32> to vector<3xf32>
  %1 = vector.multi_reduction <xor>, %k, %y [0, 1] : vector<1x1xi8> to i8
  %2 = vector.multi_reduction <add>, %n, %zeros [] : vector<3xi8> to vector<3xi8>
  %3 = vector.reduction <mul>, %one : vector<1xf32> into f32
  %4 = vector.mask %m { vector.reduction <add>, %one, %x fastmath<nnan> : vector<1xf32> into f32 } : vector<1xi1> -> f32
  return %0, %1, %2, %3, %4 : vector<3xf32>, i8, vector<3xi8>, f32, f32
}

func.func @contractions(%a: vector<4xi8>, %n: i32, %b: vector<4xf32>, %x: f32) -> (i32, f32) {
  %zero = arith.constant 0 : i32
  %none = arith.constant 0.0 : f32
  %0 = vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = ["reduction"]} %a, %a, %zero : vector<4xi8>, vector<4xi8> into i32
  %1 = arith.addi %n, %0 : i32
  %2 = vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = ["reduction"]} %b, %b, %none : vector<4xf32>, vector<4xf32> into f32
  %3 = arith.addf %2, %x fastmath<fast> : f32
  return %1, %3 : i32, f32
}
