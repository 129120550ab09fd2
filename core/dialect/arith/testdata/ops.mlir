func.func @constants() {
  arith.constant true
  arith.constant false
  arith.constant 0 : index
  arith.constant -3 : index
  arith.constant 255 : i8
  arith.constant -1 : i2
  arith.constant 7 : i32
  arith.constant 7 : i32
  arith.constant 0 : i0
  arith.constant -9223372036854775808 : i64
  arith.constant 1208925819614629174706181 : i128
  arith.constant -5 : i200
  arith.constant 1.5 : f32
  arith.constant 0x7FC1 : bf16
  arith.constant dense<1> : vector<[4]xi32>
  arith.constant dense<[1, 2]> : tensor<2xui8>
  arith.constant sparse<[[1]], [2.0]> : tensor<4xf32>
  arith.constant dense<0.0> : memref<2xf32>
  arith.constant {tag} 2 : i16
  return
}

// -----

func.func @scaled_sizes(%n: index) {
  %0 = vector.vscale
  %1 = arith.constant 4 : index
  %2 = index.constant -2
  arith.muli %0, %1 : index
  arith.muli %2, %0 : index
  arith.muli %0, %n : index
  arith.muli %1, %1 : index
  return
}

// -----

func.func @integers(%i: i32, %n: index, %vi: vector<[4]xi32>, %ti: tensor<?xi32>) {
  arith.andi %i, %i : i32
  arith.ceildivsi %i, %i : i32
  arith.ceildivui %i, %i : i32
  arith.floordivsi %i, %i : i32
  arith.maxsi %i, %i : i32
  arith.maxui %i, %i : i32
  arith.minsi %i, %i : i32
  arith.minui %i, %i : i32
  arith.ori %i, %i : i32
  arith.remsi %i, %i : i32
  arith.remui %i, %i : i32
  arith.xori %i, %i : i32
  arith.mulsi_extended %i, %i : i32
  arith.mului_extended %i, %i : i32
  arith.addi %n, %n : index
  arith.addi %vi, %vi overflow<nuw, nsw> {tag} : vector<[4]xi32>
  arith.muli %n, %n : index
  arith.muli %vi, %vi overflow<nuw, nsw> {tag} : vector<[4]xi32>
  arith.shli %n, %n : index
  arith.shli %vi, %vi overflow<nuw, nsw> {tag} : vector<[4]xi32>
  arith.subi %n, %n : index
  arith.subi %vi, %vi overflow<nuw, nsw> {tag} : vector<[4]xi32>
  arith.divsi %i, %i : i32
  arith.divsi %ti, %ti exact : tensor<?xi32>
  arith.divui %i, %i : i32
  arith.divui %ti, %ti exact : tensor<?xi32>
  arith.shrsi %i, %i : i32
  arith.shrsi %ti, %ti exact : tensor<?xi32>
  arith.shrui %i, %i : i32
  arith.shrui %ti, %ti exact : tensor<?xi32>
  arith.addui_extended %i, %i : i32, i1
  arith.addui_extended %vi, %vi : vector<[4]xi32>, vector<[4]xi1>
  return
}

// -----

func.func @floats(%f: f32, %tf: tensor<?xf32>) {
  arith.addf %f, %f : f32
  arith.addf %tf, %tf fastmath<ninf,nnan> : tensor<?xf32>
  arith.divf %f, %f : f32
  arith.divf %tf, %tf fastmath<ninf,nnan> : tensor<?xf32>
  arith.maximumf %f, %f : f32
  arith.maximumf %tf, %tf fastmath<ninf,nnan> : tensor<?xf32>
  arith.maxnumf %f, %f : f32
  arith.maxnumf %tf, %tf fastmath<ninf,nnan> : tensor<?xf32>
  arith.minimumf %f, %f : f32
  arith.minimumf %tf, %tf fastmath<ninf,nnan> : tensor<?xf32>
  arith.minnumf %f, %f : f32
  arith.minnumf %tf, %tf fastmath<ninf,nnan> : tensor<?xf32>
  arith.mulf %f, %f : f32
  arith.mulf %tf, %tf fastmath<ninf,nnan> : tensor<?xf32>
  arith.remf %f, %f : f32
  arith.remf %tf, %tf fastmath<ninf,nnan> : tensor<?xf32>
  arith.subf %f, %f : f32
  arith.subf %tf, %tf fastmath<ninf,nnan> : tensor<?xf32>
  arith.negf %f : f32
  arith.negf %f fastmath<fast> : f32
  arith.negf %f fastmath<none> : f32
  return
}

// -----

func.func @comparisons(%b: i1, %i: i32, %f: f32, %vb: vector<[4]xi1>, %vf: vector<[4]xf32>, %tb: tensor<?xi1>, %ti: tensor<?xi32>, %tf: tensor<?xf32>, %m: memref<2xi32>) {
  arith.cmpi eq, %i, %i : i32
  arith.cmpi ne, %i, %i : i32
  arith.cmpi slt, %i, %i : i32
  arith.cmpi sle, %i, %i : i32
  arith.cmpi sgt, %i, %i : i32
  arith.cmpi sge, %i, %i : i32
  arith.cmpi ult, %i, %i : i32
  arith.cmpi ule, %i, %i : i32
  arith.cmpi ugt, %i, %i : i32
  arith.cmpi uge, %i, %i : i32
  arith.cmpi "eq", %ti, %ti : tensor<?xi32>
  arith.cmpf false, %f, %f : f32
  arith.cmpf oeq, %f, %f : f32
  arith.cmpf ogt, %f, %f : f32
  arith.cmpf oge, %f, %f : f32
  arith.cmpf olt, %f, %f : f32
  arith.cmpf ole, %f, %f : f32
  arith.cmpf one, %f, %f : f32
  arith.cmpf ord, %f, %f : f32
  arith.cmpf ueq, %f, %f : f32
  arith.cmpf ugt, %f, %f : f32
  arith.cmpf uge, %f, %f : f32
  arith.cmpf ult, %f, %f : f32
  arith.cmpf ule, %f, %f : f32
  arith.cmpf une, %f, %f : f32
  arith.cmpf uno, %f, %f : f32
  arith.cmpf true, %f, %f : f32
  arith.cmpf olt, %vf, %vf fastmath<nsz> : vector<[4]xf32>
  arith.select %b, %i, %i : i32
  arith.select %b, %m, %m {tag} : memref<2xi32>
  arith.select %b, %i, %i : i1, i32
  arith.select %vb, %vf, %vf : vector<[4]xi1>, vector<[4]xf32>
  arith.select %tb, %tf, %tf : tensor<?xi1>, tensor<?xf32>
  return
}

// -----

func.func @casts(%i: i32, %n: index, %e: f16, %f: f32, %d: f64, %s: f8E8M0FNU, %vi: vector<[4]xi32>, %tf: tensor<?xf32>, %m: memref<2xi32>) {
  arith.extsi %i : i32 to i64
  arith.extui %i : i32 to i64
  arith.trunci %i : i32 to i1
  arith.trunci %i overflow<nsw> : i32 to i8
  arith.extf %e : f16 to f32
  arith.extf %f fastmath<contract> : f32 to f64
  arith.truncf %f : f32 to bf16
  arith.truncf %f toward_zero : f32 to f16
  arith.truncf %d to_nearest_even fastmath<afn> : f64 to f32
  arith.scaling_extf %e, %s : f16, f8E8M0FNU to f32
  arith.scaling_extf %e, %s fastmath<arcp> : f16, f8E8M0FNU to f32
  arith.scaling_truncf %f, %s : f32, f8E8M0FNU to f4E2M1FN
  arith.scaling_truncf %f, %s upward fastmath<reassoc> : f32, f8E8M0FNU to f16
  arith.sitofp %vi : vector<[4]xi32> to vector<[4]xf16>
  arith.uitofp %vi : vector<[4]xi32> to vector<[4]xf16>
  arith.fptosi %tf : tensor<?xf32> to tensor<?xi8>
  arith.fptoui %tf : tensor<?xf32> to tensor<?xi8>
  arith.bitcast %i : i32 to f32
  arith.bitcast %m : memref<2xi32> to memref<?xf32>
  arith.index_cast %n : index to i8
  arith.index_cast %m : memref<2xi32> to memref<2xindex>
  arith.index_castui %n : index to i8
  arith.index_castui %m : memref<2xi32> to memref<2xindex>
  return
}
