!t = tensor<?x?xi32>
!line = tensor<?xi32>
#same = affine_map<(i, j) -> (i, j)>
#turned = affine_map<(i, j) -> (j, i)>
#row = affine_map<(i, j) -> (i)>

func.func @show(%t: !t) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %rows = tensor.dim %t, %c0 : !t
  %columns = tensor.dim %t, %c1 : !t
  scf.for %i = %c0 to %rows step %c1 {
    scf.for %j = %c0 to %columns step %c1 {
      %e = tensor.extract %t[%i, %j] : !t
      vector.print %e : i32 punctuation <comma>
    }
    vector.print punctuation <close>
  }
  vector.print punctuation <newline>
  return
}

func.func @numbers(%rows: index, %columns: index) -> !t {
  %t = tensor.generate %rows, %columns {
  ^each(%i: index, %j: index):
    %n = affine.apply affine_map<(i, j) -> ((i * 7 + j * 3) mod 10 - 4)>(%i, %j)
    %x = arith.index_cast %n : index to i32
    tensor.yield %x : i32
  } : !t
  return %t : !t
}

func.func @shapes(%a: !t, %c1: index, %c2: index, %n: index) {
  %seven = arith.constant 7 : i32
  %changed = tensor.insert %seven into %a[%c1, %c2] : !t
  %part = tensor.extract_slice %changed[%c1, 0] [%c2, %c2] [2, %c2] : !t to !t
  %back = tensor.insert_slice %part into %a[0, %c1] [%c2, %c2] [1, 3] : !t into !t
  call @show(%back) : (!t) -> ()
  call @show(%a) : (!t) -> ()
  %column = tensor.extract_slice %a[0, %c2] [4, 1] [1, 1] : !t to tensor<4xi32>
  %square = tensor.expand_shape %column [[0, 1]] output_shape [2, 2] : tensor<4xi32> into tensor<2x2xi32>
  %0 = tensor.cast %square : tensor<2x2xi32> to !t
  %padded = tensor.pad %0 low[%c1, 0] high[0, %c2] {
  ^each(%i: index, %j: index):
    %x = arith.index_cast %j : index to i32
    tensor.yield %x : i32
  } : !t to !t
  call @show(%padded) : (!t) -> ()
  %both = tensor.concat dim(1) %0, %part : (!t, !t) -> !t
  %flat = tensor.collapse_shape %both [[0, 1]] : !t into !line
  %c4 = arith.constant 4 : index
  %shape = tensor.from_elements %c4, %c2 : tensor<2xindex>
  %tall = tensor.reshape %flat(%shape) : (!line, tensor<2xindex>) -> !t
  call @show(%tall) : (!t) -> ()
  %any = tensor.cast %tall : !t to tensor<*xi32>
  %rank = tensor.rank %any : tensor<*xi32>
  vector.print %rank : index
  %ranked = tensor.cast %any : tensor<*xi32> to !t
  %copy = bufferization.alloc_tensor() copy(%ranked) : !t
  %sevens = tensor.splat %seven[%c4, %c2] : !t
  %sum = arith.addi %copy, %sevens : !t
  %placed = bufferization.materialize_in_destination %sum in %copy : (!t, !t) -> !t
  %buffer = bufferization.to_buffer %placed read_only : !t to memref<?x?xi32>
  %e = memref.load %buffer[%c2, %c1] : memref<?x?xi32>
  vector.print %e : i32
  %tiled = scf.forall (%i) = (0) to (4) step (2) shared_outs(%out = %a) -> !t {
    %tile = tensor.extract_slice %out[%i, 0] [%c2, %n] [1, 1] : !t to !t
    %twice = arith.addi %tile, %tile : !t
    scf.forall.in_parallel { tensor.parallel_insert_slice %twice into %out[%i, 0] [%c2, %n] [1, 1] : !t into !t }
  }
  call @show(%tiled) : (!t) -> ()
  return
}

func.func @fused(%a: !t, %n: index) {
  %three = arith.constant 3 : i32
  %e = tensor.empty(%n, %n) : !t
  %threes = linalg.fill ins(%three : i32) outs(%e : !t) -> !t
  %p = arith.muli %a, %threes : !t
  %turned = linalg.transpose ins(%p : !t) outs(%e : !t) permutation = [1, 0]
  %q = linalg.map { arith.subi } ins(%p, %turned : !t, !t) outs(%e : !t)
  %r = linalg.generic {indexing_maps = [#same, #turned], iterator_types = ["parallel", "parallel"]} ins(%q : !t) outs(%e : !t) {
  ^each(%x: i32, %old: i32):
    %i = linalg.index 0 : index
    %k = arith.index_cast %i : index to i32
    %y = arith.addi %x, %k : i32
    linalg.yield %y : i32
  } -> !t
  %s = linalg.elementwise kind=#linalg.elementwise_kind<max_signed> indexing_maps = [#turned, #same, #same]
      ins(%r, %a : !t, !t) outs(%e : !t) -> !t
  call @show(%s) : (!t) -> ()

  %line = tensor.splat %three[%n] : !line
  %squares = arith.muli %a, %a : !t
  %sums = linalg.reduce { arith.addi } ins(%squares : !t) outs(%line : !line) dimensions = [1]
  %most, %where = linalg.generic {indexing_maps = [#same, #row, #row], iterator_types = ["parallel", "reduction"]}
      ins(%s : !t) outs(%line, %sums : !line, !line) {
  ^each(%x: i32, %best: i32, %at: i32):
    %j = linalg.index 1 : index
    %k = arith.index_cast %j : index to i32
    %better = arith.cmpi sgt, %x, %best : i32
    %y = arith.select %better, %x, %best : i32
    %z = arith.select %better, %k, %at : i32
    linalg.yield %y, %z : i32, i32
  } -> (!line, !line)
  %total = arith.addi %most, %where : !line
  %spread = linalg.broadcast ins(%total : !line) outs(%e : !t) dimensions = [0]
  %product = linalg.contract indexing_maps = [affine_map<(i, j, k) -> (k, i)>, affine_map<(i, j, k) -> (j, k)>, affine_map<(i, j, k) -> (j, i)>]
      ins(%a, %a : !t, !t) outs(%spread : !t) -> !t
  call @show(%product) : (!t) -> ()

  %negated = arith.subi %threes, %a : !t
  %odd = linalg.generic {iterator_types = ["parallel", "parallel"],
      indexing_maps = [affine_map<(i, j) -> (i floordiv 2, (i + j) mod 5)>, affine_map<(i, j) -> (4, j)>, #same]}
      ins(%negated, %a : !t, !t) outs(%e : !t) {
  ^each(%x: i32, %y: i32, %old: i32):
    %j = linalg.index 1 : index
    %w = tensor.extract %sums[%j] : !line
    %u = arith.muli %x, %y : i32
    %v = arith.divsi %w, %three : i32
    %z = arith.addi %u, %v : i32
    linalg.yield %z : i32
  } -> !t
  call @show(%odd) : (!t) -> ()
  return
}

func.func @main() {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %n = arith.constant 7 : index
  %a = call @numbers(%n, %n) : (index, index) -> !t
  call @shapes(%a, %c1, %c2, %n) : (!t, index, index, index) -> ()
  call @fused(%a, %n) : (!t, index) -> ()
  %big = arith.constant 37 : index
  %b = call @numbers(%big, %big) : (index, index) -> !t
  call @fused(%b, %big) : (!t, index) -> ()
  return
}
