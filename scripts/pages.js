/** Builds the two pages, each as one file that carries the licences of what it holds. */
import { appendFileSync, readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { build } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";

const PYODIDE_FILES = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "python_stdlib.zip",
  "pyodide-lock.json",
];

export async function buildPage(name, packages = new Set()) {
  await build({
    logLevel: "warn",
    root: `src/pages/${name}`,
    oxc: { jsx: { importSource: "preact" } },
    plugins: [noting(packages), viteSingleFile()],
    build: {
      outDir: `../../../dist/${name}`,
      emptyOutDir: true,
      modulePreload: false,
      // The handout runs no Java or C, so it never loads their grammars.
      rolldownOptions: { external: ["@lezer/java", "@lezer/cpp"] },
    },
  });
  for (const each of [...packages].sort()) {
    const file = readdirSync(`node_modules/${each}`).find((entry) => /^licen[cs]e/i.test(entry));
    appendLicence(name, each, `node_modules/${each}/${file}`);
  }
}

export async function buildHandout() {
  const packages = new Set();
  const workers = {
    python: await bundle("python", "es", packages),
    javascript: await bundle("javascript", "iife", packages),
  };
  await buildPage("handout", packages);
  for (const file of readdirSync("scripts/licences"))
    appendLicence("handout", file.replace(".txt", ""), `scripts/licences/${file}`);

  const embed = (kind, name, bytes) =>
    appendFileSync(
      "dist/handout/index.html",
      `<script type="text/plain" data-${kind}="${name}">${bytes.toString("base64")}</script>\n`,
    );
  for (const [name, code] of Object.entries(workers)) embed("worker", name, Buffer.from(code));
  for (const name of PYODIDE_FILES)
    embed("pyodide", name, gzipSync(readFileSync(`node_modules/pyodide/${name}`), { level: 9 }));
}

async function bundle(worker, format, packages) {
  const { output } = await build({
    logLevel: "warn",
    plugins: [noting(packages)],
    build: {
      write: false,
      modulePreload: false,
      rolldownOptions: { input: `src/pages/handout/workers/${worker}-worker.ts`, output: { format } },
    },
  });
  return output[0].code;
}

/** Notes each package that has code in the bundle. */
function noting(packages) {
  return {
    name: "noting",
    renderChunk(_, { modules }) {
      for (const [path, { renderedLength }] of Object.entries(modules)) {
        const [, name] = /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path) ?? [];
        if (name && renderedLength > 0) packages.add(name);
      }
    },
  };
}

const firstWithTerms = new Map();

/** Each package's copyright notice is given, and the terms that several share are given once. */
function appendLicence(page, name, path) {
  const whole = readFileSync(path, "utf8");
  const [notice, terms] = whole.split(/(?=Permission is hereby granted)/);
  const key = `${page} ${whole.slice(notice.length).replace(/\s+/g, " ").trim()}`;
  const first = terms && firstWithTerms.get(key);
  const text = first ? `${notice}The permission notice is that of ${first}, above.\n` : whole;
  if (!first) firstWithTerms.set(key, name);
  appendFileSync(`dist/${page}/index.html`, `<!-- ${name}\n${text.replaceAll("-->", "- ->")}-->\n`);
}
