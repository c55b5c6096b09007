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

await rm(site, { recursive: true, force: true });
await mkdir(site, { recursive: true });
if (process.argv.includes("--watch")) {
  await (await esbuild.context(options)).watch();
} else {
  await esbuild.build(options).catch(() => process.exit(1));
}
