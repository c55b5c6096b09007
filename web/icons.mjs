import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";

const { resolve } = createRequire(import.meta.url);
const gameIcons = JSON.parse(await readFile(resolve("@iconify-json/game-icons/icons.json")));

const sets = {
  icon: async (name) => gameIcons.icons[name]?.body,
  mana: (name) => readFile(resolve(`mana-font/svg/${name}.svg`), "utf8"),
};

/**
 * `import wolf from "icon:wolf-head"` gives one drawing of game-icons, and `"mana:tap"` one of
 * mana-font, so that only the drawings in use are bundled.
 */
export const icons = {
  name: "icons",
  setup(build) {
    build.onResolve({ filter: /^(icon|mana):/ }, ({ path }) => ({ path, namespace: "icons" }));
    build.onLoad({ filter: /./, namespace: "icons" }, async ({ path }) => {
      const [set, name] = path.split(":");
      const svg = await sets[set](name);
      if (!svg) return { errors: [{ text: `No icon is called "${name}".` }] };
      const paths = [...svg.matchAll(/\sd="([^"]+)"/g)].map((match) => match[1]);
      const box = svg.match(/viewBox="([^"]+)"/)?.[1] ?? "0 0 512 512";
      return { contents: JSON.stringify({ box, paths }), loader: "json" };
    });
  },
};
