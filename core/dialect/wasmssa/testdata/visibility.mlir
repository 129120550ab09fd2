// flags: --symbol-dce
wasmssa.import_func "f" from "env" as @used {type = () -> ()}
wasmssa.import_global "a" from "env" as @unused : i32
wasmssa.func @internal()
wasmssa.func exported @main() {
  wasmssa.call @used : () -> ()
  wasmssa.return
}
