// Writes `dist` from `src`, `static` and the engine's `bindings`: the site, and all of it in one file.

import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { type BuildOptions, buildSync } from "esbuild";

type Build = "core" | "full";

/** The page's script and style, or else one script. */
function bundle(entry: string, options: BuildOptions): { script: string; style: string } {
  const common: BuildOptions = {
    bundle: true,
    minify: true,
    target: ["chrome111", "firefox115", "safari16.4"],
    outdir: "dist",
  };
  const { outputFiles } = buildSync({ entryPoints: [entry], ...common, ...options, write: false });
  const text = (extension: string): string => outputFiles.find(({ path }) => path.endsWith(extension))?.text ?? "";
  return { script: text(".js"), style: text(".css") };
}

function digest(content: string | Buffer, spelling: "base64" | "hex"): string {
  return createHash("sha256").update(content).digest(spelling);
}

function packed(build: Build): { bytes: Buffer; worker: string } {
  const bytes = gzipSync(readFileSync(`bindings/${build}/engine_bg.wasm`), { level: 9 });
  return {
    bytes,
    worker: bundle("src/engine/worker.ts", { alias: { "#engine": `./bindings/${build}/engine.js` } }).script,
  };
}

/** `hosts` is where anything may come from, and `links` is what only the site has. */
function page(builds: object, hosts: string, links: string): string {
  const { script, style } = bundle("src/main.tsx", { define: { BUILDS: JSON.stringify(builds) } });
  const policy = [
    "default-src 'none'",
    `script-src 'sha256-${digest(script, "base64")}' 'wasm-unsafe-eval'`,
    `style-src 'sha256-${digest(style, "base64")}'`,
    `img-src data: ${hosts}`,
    `worker-src blob: ${hosts}`,
    `connect-src ${hosts || "data:"}`,
    `manifest-src ${hosts || "'none'"}`,
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="description" content="Sudoku with the chores done, and the thinking left to you.">
<title>pencilmark</title>
<link rel="icon" href="data:image/svg+xml;base64,${readFileSync("static/icon.svg", "base64")}">${links}
<style>${style}</style>
<script type="module">${script}</script>
</head>
<body><noscript>This page needs JavaScript.</noscript></body>
</html>
`;
}

/** The page unpacks it, so no server has to know how. Its name changes with its contents. */
function publish({ bytes, worker }: { bytes: Buffer; worker: string }): { module: string; worker: string } {
  const module = `engine-${digest(bytes, "hex").slice(0, 12)}.bin`;
  writeFileSync(`dist/${module}`, bytes);
  return { module, worker };
}

rmSync("dist", { recursive: true, force: true });
cpSync("static", "dist", { recursive: true });
const [core, full] = [packed("core"), packed("full")];

const links = '<link rel="manifest" href="manifest.webmanifest"><link rel="apple-touch-icon" href="icon.png">';
const site = page({ core: publish(core), full: publish(full) }, "'self'", links);
const kept = { version: digest(site, "hex"), files: ["./", ...readdirSync("dist")] };
writeFileSync("dist/index.html", site);
writeFileSync("dist/offline.js", bundle("src/offline-worker.ts", { define: { SITE: JSON.stringify(kept) } }).script);

const inline = { module: `data:application/gzip;base64,${full.bytes.toString("base64")}`, worker: full.worker };
writeFileSync("dist/pencilmark.html", page({ full: inline }, "", ""));
console.log("Wrote web/dist/index.html and web/dist/pencilmark.html");
