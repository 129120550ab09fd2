// Runs compiled functions for Pyodide. The value of this script has `compile` and `hasRelaxedSimd`.
(() => {
  "use strict";

  // (module (func (param v128) (result v128) (f32x4.relaxed_madd (local.get 0) (local.get 0) (local.get 0))))
  const RELAXED = [
    0, 97, 115, 109, 1, 0, 0, 0, 1, 6, 1, 96, 1, 123, 1, 123, 3, 2, 1, 0, 10, 13, 1, 11, 0, 32, 0, 32, 0, 32, 0, 253,
    133, 2, 11,
  ];

  function instantiate(module) {
    let listener;
    const bytes = (at, size) => new Uint8Array(exports.memory.buffer, at, size);
    const write = (at, size) => listener(bytes(at >>> 0, size >>> 0));
    const { exports } = new WebAssembly.Instance(module, { mlirkit: { write } });
    return {
      bytes,
      reset: exports.reset,
      allocate: (size) => exports.allocate(size) >>> 0,
      size: () => exports.memory.buffer.byteLength,

      // Returns why the code stopped, if it did. What onWrite throws passes through.
      run(frame, onWrite) {
        listener = onWrite;
        try {
          exports.run(frame);
        } catch (error) {
          if (error.name === "PythonError") throw error;
          return error.message;
        }
      },
    };
  }

  return {
    hasRelaxedSimd: WebAssembly.validate(new Uint8Array(RELAXED)),

    // Takes the module as Python bytes, and returns a function that makes instances.
    compile(wasm) {
      const buffer = wasm.getBuffer("u8");
      try {
        const module = new WebAssembly.Module(buffer.data);
        return () => instantiate(module);
      } finally {
        buffer.release();
      }
    },
  };
})();
