// Runs mlirkit.wasm for Pyodide. The value of this script has the functions `compile` and `instantiate`.
(() => {
  "use strict";

  const PREAMBLE_SIZE = 8;
  const DATA_SECTION = 11;
  const SEGMENT_HEAD_SIZE = 5; // a count of 1, the flags, and an i32.const 0 with its end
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

  // On a page's own thread, Chromium compiles and instantiates at most 8 MiB without an await,
  // which Python's calls do not have. So this takes out the data, which ends the base: one
  // segment, for the start of the memory. It returns the rest, and a copy of that segment.
  function split(wasm) {
    let at = PREAMBLE_SIZE;
    const number = () => {
      let value = 0;
      for (let shift = 0, byte = 0x80; byte & 0x80; shift += 7) {
        byte = wasm[at++];
        value += (byte & 0x7f) * 2 ** shift;
      }
      return value;
    };
    while (at < wasm.length && wasm[at] !== DATA_SECTION) {
      at++;
      const size = number();
      at += size;
    }
    const code = wasm.subarray(0, at++);
    if (at > wasm.length) return [code];
    number(); // the section's size
    at += SEGMENT_HEAD_SIZE;
    const size = number();
    return [code, wasm.slice(at, at + size)];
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
  function instantiate({ code, image }) {
    const { exports } = new WebAssembly.Instance(code, { wasi_snapshot_preview1: system(() => exports.memory) });
    new Uint8Array(exports.memory.buffer).set(image);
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
    return withBytes(wasm, (bytes) => {
      const [code, image] = split(bytes);
      return { code: new WebAssembly.Module(code), image };
    });
  }

  return { compile, instantiate };
})();
