// Writes `dist/licences.txt`: the licence of everything by others that the page and the command have built in.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

interface Crate {
  name: string;
  version: string;
  license: string | null;
  source: string | null;
  manifest_path: string;
}

const cargo = (...args: string[]): string => execFileSync("cargo", args, { encoding: "utf8", maxBuffer: 1 << 26 });

/** Fonts keep their licences in folders of their own. */
function licencesIn(folder: string): string[] {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).sort();
  const named = paths.filter((path) => /(^|\/)(licen[cs]e|copying|notice)[^/]*$/i.test(path) && !/\.[rj]s$/.test(path));
  return named.flatMap((path) =>
    statSync(join(folder, path)).isFile() ? readFileSync(join(folder, path), "utf8") : [],
  );
}

function crates(): [string, string][] {
  const wanted = ["--package", "pencilmark", "--package", "pencilmark-web", "--edges", "normal", "--target", "all"];
  const used = cargo("tree", "--locked", ...wanted, "--prefix", "none", "--format", "{p}");
  const { packages }: { packages: Crate[] } = JSON.parse(cargo("metadata", "--locked", "--format-version", "1"));
  return packages
    .filter(({ name, version, source }) => source && `\n${used}`.includes(`\n${name} v${version}`))
    .map(({ name, version, license, manifest_path }) => [`${name} ${version} (${license})`, dirname(manifest_path)]);
}

function scripts(): [string, string][] {
  const { packages }: { packages: Record<string, { dev?: boolean; version: string; license: string }> } = JSON.parse(
    readFileSync("package-lock.json", "utf8"),
  );
  return Object.entries(packages)
    .filter(([folder, { dev }]) => folder && !dev)
    .map(([folder, { version, license }]) => [
      `${folder.replace("node_modules/", "")} ${version} (${license})`,
      folder,
    ]);
}

const holders = new Map<string, string[]>();
for (const [name, folder] of [...crates(), ...scripts()]) {
  const texts = licencesIn(folder).map((text) => text.trim());
  for (const text of new Set(texts.length > 0 ? texts : ["The package names its licence, and holds no text of it."]))
    holders.set(text, [...(holders.get(text) ?? []), name]);
}
const own = ["../LICENSE", "../NOTICE.md"].map((path) => readFileSync(path, "utf8").trim());
const others = [...holders].map(([text, names]) => `${names.join("\n")}\n\n${text}`);
writeFileSync("dist/licences.txt", `${[...own, ...others].join(`\n\n${"=".repeat(78)}\n\n`)}\n`);
console.log("Wrote web/dist/licences.txt");
