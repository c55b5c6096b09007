import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import * as esbuild from "esbuild";
import { icons } from "./icons.mjs";

const here = fileURLToPath(new URL(".", import.meta.url));
const site = join(here, "../src/manaquest/server/static");

/** Assets are named by their content, so a browser never runs an old client on a new server. */
const page = {
  name: "page",
  setup(build) {
    build.onEnd(async ({ metafile }) => {
      if (!metafile) return;
      let html = await readFile(join(here, "src/index.html"), "utf8");
      for (const output of Object.keys(metafile.outputs)) {
        const plain = basename(output).replace(/-\w+\.\w+$/, extname(output));
        html = html.replace(`"${plain}"`, `"assets/${basename(output)}"`);
      }
      await writeFile(join(site, "index.html"), html);
    });
  },
};

const options = {
  absWorkingDir: here,
  entryPoints: ["src/main.tsx", "src/favicon.svg"],
  outdir: join(site, "assets"),
  entryNames: "[name]-[hash]",
  bundle: true,
  minify: true,
  metafile: true,
  format: "esm",
  target: ["chrome111", "firefox121", "safari16.4"],
  loader: { ".woff2": "file", ".svg": "copy" },
  plugins: [icons, page],
  logLevel: "warning",
};

/** What `manaquest print` puts inside each page that it writes. */
async function buildSheets() {
  const outdir = join(here, "../src/manaquest/printing/static");
  const sheets = { ...options, outdir, entryNames: "[name]", plugins: [icons] };
  await esbuild.build({
    ...sheets,
    entryPoints: ["src/print/sheets/sheets.css", "src/print/sheets/fit.ts"],
    loader: { ".woff2": "dataurl" },
  });
  const entryPoints = ["src/print/sheets/drawings.ts"];
  const [module] = (await esbuild.build({ ...sheets, entryPoints, write: false })).outputFiles;
  const drawings = await import(`data:text/javascript,${encodeURIComponent(module.text)}`);
  await writeFile(join(outdir, "drawings.json"), JSON.stringify(drawings.default));
}

await buildSheets();
await rm(site, { recursive: true, force: true });
await mkdir(site, { recursive: true });
if (process.argv.includes("--watch")) {
  await (await esbuild.context(options)).watch();
} else {
  await esbuild.build(options).catch(() => process.exit(1));
}
