func.func @f(%m: memref<8xf32>, %n: i32, %c: !mpi.comm, %r: !mpi.retval, %q: !mpi.request) {
  // expected-error @below {{custom op 'mpi.allreduce' expected string or keyword containing one of the following enum values for attribute 'op' [MPI_OP_NULL, MPI_MAX, MPI_MIN, MPI_SUM, MPI_PROD, MPI_LAND, MPI_BAND, MPI_LOR, MPI_BOR, MPI_LXOR, MPI_BXOR, MPI_MINLOC, MPI_MAXLOC, MPI_REPLACE]}}
  mpi.allreduce(%m, %m, MPI_AVERAGE, %c) : memref<8xf32>, memref<8xf32>
  return
}

// -----

func.func @f(%m: memref<8xf32>, %n: i32, %c: !mpi.comm, %r: !mpi.retval, %q: !mpi.request) {
  // expected-error @below {{custom op 'mpi.send' invalid kind of type specified: expected builtin.memref, but found 'i32'}}
  mpi.send(%n, %n, %n, %c) : i32, i32, i32
  return
}

// -----

func.func @f(%m: memref<8xf32>, %n: i32, %c: !mpi.comm, %r: !mpi.retval, %q: !mpi.request) {
  // expected-error @below {{'mpi.comm_rank' op result #0 must be 32-bit signless integer, but got 'index'}}
  %0 = mpi.comm_rank(%c) : index
  return
}
