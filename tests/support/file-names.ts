// Names that work on Linux, but not on the disks of Windows and macOS.

/** What Vite tries after an import's name, in its order. */
const LEFT_OUT = [".mjs", ".js", ".mts", ".ts", ".jsx", ".tsx", ".json"];
const DEVICE = /^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$)/i;
/** Windows allows 260, and the clone's own folder needs some of them. */
const LONGEST_PATH = 160;

const folded = (name) => name.normalize("NFC").toLowerCase();

function withFolders(paths) {
  const ancestors = (path) => path.split("/").map((_, i, parts) => parts.slice(0, i + 1).join("/"));
  return [...new Set(paths.flatMap(ancestors))];
}

/** Each group of files or folders that one name finds once letter case is ignored. */
export function collisions(paths) {
  const found = new Map();
  for (const path of withFolders(paths)) {
    const endings = LEFT_OUT.filter((ending) => path.endsWith(ending));
    for (const name of [path, ...endings.map((ending) => path.slice(0, -ending.length))]) {
      found.set(folded(name), [...(found.get(folded(name)) ?? []), { name, path }]);
    }
  }
  const differ = (group) => new Set(group.map(({ name }) => name)).size > 1;
  return [...found.values()].filter(differ).map((group) => group.map(({ path }) => path));
}

export function forbiddenOnWindows(paths) {
  const isBad = (name) => /[<>:"\\|?*\p{Cc}]|[. ]$/u.test(name) || DEVICE.test(name);
  return paths.filter((path) => path.length > LONGEST_PATH || path.split("/").some(isBad));
}
