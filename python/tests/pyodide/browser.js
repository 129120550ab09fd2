// Serves the wheel on localhost, and builds a kernel with it in headless Chromium: in a page and in a worker.
// It runs a small network there, points at and folds a view of some IR, and checks the browser's column of docs/hosts.md.
//
//     node browser.js CHECKOUT WHEEL FOLDER_OF_PACKAGES
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { basename, dirname, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { launch } from "./chromium.js";

const [checkout, wheel, packages] = process.argv.slice(2);
const pyodide = dirname(fileURLToPath(import.meta.resolve("pyodide")));
const content = new Map([
  ["/", "<!doctype html><title>mlirkit</title>"],
  ["/wheel-name", basename(wheel)],
  [`/${basename(wheel)}`, readFileSync(wheel)],
  ["/kernel.js", readFileSync(new URL("kernel.js", import.meta.url))],
  ["/reduction.py", readFileSync(join(checkout, "examples/reduction.py"))],
  ["/cnn.py", readFileSync(join(checkout, "examples/compile/cnn.py"))],
  ["/cnn.mlir", readFileSync(join(checkout, "examples/compile/cnn.mlir"))],
  ["/numpy.tar", execFileSync("tar", ["-cf", "-", "-C", packages, "numpy"], { maxBuffer: 1 << 28 })],
  ...readdirSync(pyodide).map((name) => [`/pyodide/${name}`, readFileSync(join(pyodide, name))]),
]);
const types = { "": "text/html", ".js": "text/javascript", ".mjs": "text/javascript", ".wasm": "application/wasm" };
const server = createServer(({ url }, response) => {
  response.writeHead(content.has(url) ? 200 : 404, { "content-type": types[extname(url)] ?? "application/octet-stream" });
  response.end(content.get(url));
});
await new Promise((listening) => server.listen(0, "127.0.0.1", listening));

async function checkView(page) {
  const hostile = '@"</script><img src=x>"';
  const source = `func.func ${hostile}(%a: i8) { %b = arith.addi %a, %a : i8 return } func.func @g(%a: i8) { return }`;
  await page.evaluate(async (text) => (document.body.innerHTML = await (await import("/kernel.js")).view(text)), source);
  assert.equal(await page.locator("img, script").count(), 0);

  const names = page.getByText("%arg0", { exact: true });
  const lit = () => names.evaluateAll((all) => all.map((name) => getComputedStyle(name).boxShadow !== "none"));
  await names.nth(1).hover();
  assert.deepEqual(await lit(), [true, true, true, false]);
  await names.nth(3).hover();
  assert.deepEqual(await lit(), [false, false, false, true]);
  await page.mouse.move(0, 600);
  assert.deepEqual(await lit(), [false, false, false, false]);

  for (const isOpen of [false, true]) {
    await page.getByText(hostile).click();
    assert.equal(await page.getByText("arith.addi").isVisible(), isOpen);
    assert.ok(await page.getByText("@g").isVisible());
  }
}

const browser = await launch();
try {
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  const printed = {
    page: await page.evaluate(async () => (await import("/kernel.js")).buildKernel()),
    worker: await page.evaluate(
      () =>
        new Promise((resolve, reject) => {
          const worker = new Worker("/kernel.js", { type: "module" });
          worker.onmessage = ({ data }) => resolve(data);
          worker.onerror = ({ message }) => reject(new Error(message));
        }),
    ),
  };
  const recorded = readFileSync(join(checkout, "python/tests/recorded/examples.mlir"), "utf8");
  const expected = recorded.split(/^\/\/ ===== /m).find((entry) => entry.startsWith("reduction.py\n"));
  for (const [where, text] of Object.entries(printed)) {
    assert.equal(`reduction.py\n${text.trimEnd()}\n`, expected, where);
    console.log(`a ${where} built the kernel`);
  }
  const [ours, theirs] = await page.evaluate(async () => (await import("/kernel.js")).runNetwork());
  assert.equal(ours.length, 10);
  ours.forEach((chance, i) => assert.ok(Math.abs(chance - theirs[i]) <= 1e-4 * theirs[i], `${ours} is not ${theirs}`));
  console.log("a page ran the network as NumPy does");
  await checkView(page);
  console.log("a view lights up and folds");

  const texts = ["python/tests/parity.py", "docs/hosts.md", "internal/parity/cases.txt"].map((path) =>
    readFileSync(join(checkout, path), "utf8"),
  );
  console.log(`a page has: ${await page.evaluate(async (all) => (await import("/kernel.js")).checkParity(...all), texts)}`);
} finally {
  await browser.close();
  server.close();
}
