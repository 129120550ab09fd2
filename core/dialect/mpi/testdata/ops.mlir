func.func @f(%m: memref<8xf32>, %n: i32, %c: !mpi.comm, %r: !mpi.retval, %q: !mpi.request) {
  mpi.init
  %1 = mpi.init {x.a} : !mpi.retval
  %2 = mpi.comm_world : !mpi.comm
  %3 = mpi.comm_rank(%c) : i32
  %4:2 = mpi.comm_rank(%c) : !mpi.retval, i32
  %5 = mpi.comm_size(%c) : i32
  %6:2 = mpi.comm_size(%c) : !mpi.retval, i32
  %7 = mpi.comm_split(%c, %n, %n) : !mpi.comm
  %8:2 = mpi.comm_split(%c, %n, %n) : !mpi.retval, !mpi.comm
  mpi.barrier(%c)
  %10 = mpi.barrier(%c) -> !mpi.retval
  mpi.wait(%q) : !mpi.request
  %12 = mpi.wait(%q) : !mpi.request -> !mpi.retval
  mpi.allreduce(%m, %m, MPI_MAXLOC, %c) : memref<8xf32>, memref<8xf32>
  %14 = mpi.allreduce(%m, %m, MPI_SUM, %c) : memref<8xf32>, memref<8xf32> -> !mpi.retval
  %15 = mpi.retval_check %r = <MPI_ERR_TAG> : i1
  %16 = mpi.error_class %r : !mpi.retval
  mpi.send(%m, %n, %n, %c) : memref<8xf32>, i32, i32
  %18 = mpi.send(%m, %n, %n, %c) : memref<8xf32>, i32, i32 -> !mpi.retval
  mpi.recv(%m, %n, %n, %c) : memref<8xf32>, i32, i32
  %20 = mpi.recv(%m, %n, %n, %c) : memref<8xf32>, i32, i32 -> !mpi.retval
  %21 = mpi.isend(%m, %n, %n, %c) : memref<8xf32>, i32, i32 -> !mpi.request
  %22:2 = mpi.isend(%m, %n, %n, %c) : memref<8xf32>, i32, i32 -> !mpi.retval, !mpi.request
  %23 = mpi.irecv(%m, %n, %n, %c) : memref<8xf32>, i32, i32 -> !mpi.request
  %24:2 = mpi.irecv(%m, %n, %n, %c) : memref<8xf32>, i32, i32 -> !mpi.retval, !mpi.request
  %25 = mpi.finalize : !mpi.retval
  mpi.finalize
  return
}

// -----

func.func private @f(!mpi.status) attributes {x.a = #mpi.errclass<MPI_SUCCESS>}
