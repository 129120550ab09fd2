// Serves a JupyterLite site on localhost, uploads the wheel in headless Chromium, and gives the notebooks "Run All".
//
//     node lite.js SITE WHEEL NOTEBOOK...
import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { basename, extname, join } from "node:path";
import { launch } from "./chromium.js";

const PATIENCE = 600_000; // milliseconds
const [site, wheel, ...notebooks] = process.argv.slice(2);
const types = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".mjs": "text/javascript", ".wasm": "application/wasm" };
const server = createServer(({ url }, response) => {
  const path = join(site, new URL(url, "http://localhost").pathname);
  const isFile = statSync(path, { throwIfNoEntry: false })?.isFile();
  response.writeHead(isFile ? 200 : 404, { "content-type": types[extname(path)] ?? "application/octet-stream" });
  response.end(isFile ? readFileSync(path) : "");
});
await new Promise((listening) => server.listen(0, "127.0.0.1", listening));

const upload = (page, path, file) =>
  page.evaluate(([path, file]) => window.jupyterapp.serviceManager.contents.save(path, { name: path, path, ...file }), [path, file]);

// Returns one notebook, as starting a kernel takes most of the time. It first installs the wheel as the docs say,
// and after each part goes back to the default context.
function joined(paths) {
  const parts = paths.map((path) => JSON.parse(readFileSync(path, "utf8")));
  const code = (source) => ({ cell_type: "code", source, metadata: {}, outputs: [], execution_count: null });
  const cells = [code(`%pip install emfs:/drive/${basename(wheel)}`), ...parts.flatMap((part) => [...part.cells, code("%mlir")])];
  return { ...parts[0], cells: cells.map((cell, number) => ({ ...cell, id: `cell-${number}` })) };
}

// Runs in the page. Returns the code cells.
async function runAll(path) {
  const app = window.jupyterapp;
  const panel = await app.commands.execute("docmanager:open", { path, kernel: { name: "python" } });
  await panel.context.ready;
  await panel.sessionContext.ready;
  await panel.sessionContext.session.kernel.info;
  app.shell.activateById(panel.id);
  await app.commands.execute("notebook:run-all-cells");
  return panel.model.toJSON().cells.filter((cell) => cell.cell_type === "code");
}

function check(cells) {
  assert.ok(cells.length > 5 * notebooks.length);
  for (const { source, outputs, execution_count } of cells) {
    const where = `${source}\n${JSON.stringify(outputs).slice(0, 3000)}`;
    assert.ok(execution_count, `not run, in ${where}`);
    assert.ok(!outputs.some((output) => output.output_type === "error" || output.name === "stderr"), where);
    const shown = (type) => outputs.flatMap((output) => output.data?.[type] ?? []).join("");
    if (/--expect-error|except ir.MLIRError/.test(source)) {
      assert.match(shown("text/plain"), /' op .*\n {2}Cell In\[\d+\], line \d+\n +\d+ \| /, where);
    } else if (/except RunError/.test(source)) {
      assert.match(shown("text/plain"), /race in @sum[^]*Cell In\[\d+\], line \d+/, where);
    } else if (/^%%mlir|mlirkit\.(diff|trace_passes)\(/.test(source)) {
      assert.match(shown("text/html"), /class="mk-v"/, where);
    }
  }
}

const browser = await launch();
const deadline = setTimeout(() => browser.close(), PATIENCE); // which fails whatever is waiting
try {
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${server.address().port}/lab/index.html`);
  await page.waitForFunction(() => window.jupyterapp, null, { timeout: PATIENCE });
  await page.evaluate(() => window.jupyterapp.restored.then(() => navigator.serviceWorker.ready).then(() => {}));
  await upload(page, basename(wheel), { type: "file", format: "base64", content: readFileSync(wheel, "base64") });
  await upload(page, "all.ipynb", { type: "notebook", format: "json", content: joined(notebooks) });
  check(await page.evaluate(runAll, "all.ipynb"));
  console.log(`JupyterLite ran ${notebooks.join(", ")}`);
} finally {
  clearTimeout(deadline);
  await browser.close();
  server.close();
}
