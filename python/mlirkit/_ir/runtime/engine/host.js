// Runs mlirkit.wasm for Pyodide. The value of this script has the functions `compile` and `instantiate`.
(() => {
  "use strict";

  const PREAMBLE_SIZE = 8;
  const DATA_SECTION = 11;
  const IMPORT_MEMORY = [2, 8, 1, 1, 0x63, 1, 0x6d, 2, 0, 0]; // the section (import "c" "m" (memory 0))
  const REPLY_HEADER_SIZE = 12;

  // Calls use with the bytes of a Python buffer, which are valid only meanwhile.
  function withBytes(proxy, use) {
    const buffer = proxy.getBuffer("u8");
    try {
      return use(buffer.data);
    } finally {
      buffer.release();
    }
  }

  function concat(...parts) {
    const whole = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
    let at = 0;
    for (const part of parts) {
      whole.set(part, at);
      at += part.length;
    }
    return whole;
  }

  // On a page's own thread, Chromium compiles and instantiates at most 8 MiB without
  // an await, which Python's calls do not have. The code and the data each fit, so
  // this makes a module of each. The second imports the first's memory and fills it.
  function split(wasm) {
    for (let start = PREAMBLE_SIZE; start < wasm.length; ) {
      let end = start + 1;
      let size = 0;
      for (let shift = 0, byte = 0x80; byte & 0x80; shift += 7) {
        byte = wasm[end++];
        size += (byte & 0x7f) * 2 ** shift;
      }
      end += size;
      if (wasm[start] === DATA_SECTION) {
        return [
          concat(wasm.subarray(0, start), wasm.subarray(end)),
          concat(wasm.subarray(0, PREAMBLE_SIZE), IMPORT_MEMORY, wasm.subarray(start, end)),
        ];
      }
      start = end;
    }
    return [wasm]; // a part has no data
  }

  // All of WASI that Go's runtime needs: clocks, randomness, and a way out.
  function system(memory) {
    const view = () => new DataView(memory().buffer);
    const [SUCCESS, BAD_DESCRIPTOR] = [0, 8];
    const noStrings = (count, size) => {
      view().setUint32(count >>> 0, 0, true);
      view().setUint32(size >>> 0, 0, true);
      return SUCCESS;
    };
    const calls = {
      args_sizes_get: noStrings,
      environ_sizes_get: noStrings,
      args_get: () => SUCCESS,
      environ_get: () => SUCCESS,
      sched_yield: () => SUCCESS,
      clock_time_get(clock, _precision, result) {
        const milliseconds = clock === 0 ? Date.now() : 1 + performance.now();
        view().setBigUint64(result >>> 0, BigInt(Math.round(milliseconds * 1e6)), true);
        return SUCCESS;
      },
      random_get(at, size) {
        crypto.getRandomValues(new Uint8Array(memory().buffer, at >>> 0, size));
        return SUCCESS;
      },
      proc_exit(code) {
        throw new Error(`it exited with status ${code}`);
      },
    };
    return new Proxy(calls, { get: (known, name) => known[name] ?? (() => BAD_DESCRIPTOR) });
  }

  // Takes the compiled base.
  function instantiate({ code, data }) {
    const { exports } = new WebAssembly.Instance(code, { wasi_snapshot_preview1: system(() => exports.memory) });
    new WebAssembly.Instance(data, { c: { m: exports.memory } });
    exports._initialize();
    const bytesAt = (at, size) => new Uint8Array(exports.memory.buffer, at, size);
    const fixedArea = exports.mlirkit_reserve(0) >>> 0;
    return {
      version: () => exports.mlirkit_version(),
      add: (part) => void new WebAssembly.Instance(part.code, { base: exports }),
      bytes: () => bytesAt(0),
      fixedBytes: (at, size) => bytesAt(fixedArea + at, size),

      // Returns a view of the reply with its header, or undefined if the request is too large.
      run(head, rest) {
        const size = Math.ceil((head.length + (rest?.length ?? 0)) / 4) * 4;
        const at = exports.mlirkit_reserve(size) >>> 0;
        if (at === 0) return undefined;
        withBytes(head, (bytes) => bytesAt(at, size).set(bytes));
        if (rest) withBytes(rest, (bytes) => bytesAt(at, size).set(bytes, head.length));
        const reply = exports.mlirkit_run(size) >>> 0;
        const replySize = new DataView(exports.memory.buffer).getUint32(reply + 8, true);
        return bytesAt(reply, REPLY_HEADER_SIZE + replySize);
      },
    };
  }

  // Takes the base or a part, as Python bytes.
  function compile(wasm) {
    const [code, data] = withBytes(wasm, (bytes) => split(bytes).map((half) => new WebAssembly.Module(half)));
    return { code, data };
  }

  return { compile, instantiate };
})();
