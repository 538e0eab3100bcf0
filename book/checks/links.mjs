// Reads the built book, and finds broken links and anything that a page would load from elsewhere.

import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const unescape = (text) => text.replace(/&#(\d+);/g, (_, code) => String.fromCodePoint(code)).replaceAll("&amp;", "&");

/** The addresses in a file. `isLoaded` is false for a link, which the reader may choose to follow. */
function addresses(name, text) {
  if (name.endsWith(".css")) {
    return [...text.matchAll(/(?:url\(["']?|@import ["'])([^"')]+)/g)].map(([, address]) => ({ address, isLoaded: true }));
  }
  const found = text.matchAll(/<(\w+)\s(?:[^<>]*?\s)?(?:href|src)="([^"]*)"/g);
  return [...found].map(([, tag, address]) => ({ address: unescape(address), isLoaded: tag !== "a" }));
}

export function checkLinks(folder) {
  const root = pathToFileURL(join(folder, "/")).href;
  const ids = new Map();
  const hasId = (file, id) => {
    if (!ids.has(file)) ids.set(file, new Set([...readFileSync(file, "utf8").matchAll(/ id="([^"]*)"/g)].map((it) => it[1])));
    return ids.get(file).has(id);
  };

  function fault(from, { address, isLoaded }) {
    const url = new URL(address, pathToFileURL(from));
    if (url.protocol === "data:" || address === "/") return null;
    if (url.protocol !== "file:" || url.host) return isLoaded ? "is loaded from elsewhere" : null;
    const file = fileURLToPath(url);
    if (!url.href.startsWith(root) || !existsSync(file) || !statSync(file).isFile()) return "is not in the book";
    return url.hash && !hasId(file, decodeURIComponent(url.hash.slice(1))) ? "has no such anchor" : null;
  }

  const faults = [];
  let count = 0;
  for (const name of readdirSync(folder, { recursive: true }).filter((it) => /\.(html|css|svg)$/.test(it))) {
    const file = join(folder, name);
    for (const link of addresses(name, readFileSync(file, "utf8"))) {
      const why = fault(file, link);
      if (why) faults.push(`${name}: ${link.address} ${why}`);
      if (!link.address.startsWith("#")) count += 1;
    }
  }
  return { count, faults };
}
