// Copies the project's Markdown into a folder for mdBook, with a table of contents and a page for
// each source file that the Markdown links to. Every file keeps its path.
//
//     node book/gather.mjs FOLDER

import { isUtf8 } from "node:buffer";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { posix as path } from "node:path";

const [out] = process.argv.slice(2);

const read = (file) => readFileSync(file, "utf8").replace(/^\uFEFF/, "").replaceAll("\r\n", "\n");
const escape = (text) => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
const title = (page) => read(page).match(/^# (.*)/m)?.[1] ?? page;

function write(file, content) {
  mkdirSync(path.dirname(path.join(out, file)), { recursive: true });
  writeFileSync(path.join(out, file), content);
}

function filesUnder(folder) {
  const names = readdirSync(folder).filter((name) => !name.startsWith(".") && name !== "target");
  const entries = names.sort().map((name) => path.join(folder, name));
  return entries.flatMap((entry) => (statSync(entry).isDirectory() ? filesUnder(entry) : entry));
}

/** The parts of the book. The guide's own table gives the order of its chapters. */
function parts() {
  const index = "docs/guide/README.md";
  const rows = [...read(index).matchAll(/^\| *\d+ *\| *\[.*?\]\((.*?)\)/gm)];
  const docs = filesUnder("docs").filter((file) => file.endsWith(".md"));
  const chapters = rows.map((row) => path.join("docs/guide", row[1]));
  const others = docs.filter((page) => page.startsWith("docs/guide/") || page === "docs/glossary.md");
  const guide = [...new Set([index, ...chapters, ...others])];
  const reference = [...docs, "fuzz/README.md"].filter((page) => !guide.includes(page));
  reference.sort((a, b) => title(a).localeCompare(title(b), "en"));
  const crates = readdirSync("crates").map((name) => `crates/${name}/README.md`).filter(existsSync);
  crates.sort((a, b) => title(a).localeCompare(title(b), "en"));
  return { Guide: guide, Reference: reference, Crates: crates };
}

const contents = parts();
const pages = ["README.md", ...Object.values(contents).flat()];
const published = new Map(pages.map((page) => [page, page.replace(/md$/, "html")]));

function writeSourcePage(address, name, body) {
  const root = path.relative(path.dirname(address), ".") || ".";
  write(address, `<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escape(name)}</title>
<link rel="icon" href="${root}/favicon.svg">
<link rel="stylesheet" href="${root}/highlight.css">
<link rel="stylesheet" href="${root}/tomorrow-night.css" media="(prefers-color-scheme: dark)">
<link rel="stylesheet" href="${root}/assets/source.css">
<script defer src="${root}/highlight.js"></script>
<script defer src="${root}/assets/source.js"></script>
<header><a href="${root}/index.html">The book</a><h1>${escape(name)}</h1></header>
${body}
</html>
`);
}

function listing(folder) {
  const item = (file) => {
    const [href, name] = [publish(file), file].map((it) => path.relative(folder, it));
    return `<li><a href="${escape(encodeURI(href))}">${escape(name)}</a></li>`;
  };
  return `<main><ul>${filesUnder(folder).map(item).join("\n")}</ul></main>`;
}

function numbered(file) {
  const text = read(file).replace(/\n$/, "");
  const numbers = text.split("\n").map((_, at) => `<a id="L${at + 1}" href="#L${at + 1}" tabindex="-1">${at + 1}</a>`);
  const code = `<pre tabindex="0"><code data-language="${escape(path.extname(file).slice(1))}">${escape(text)}</code></pre>`;
  return `<main class="source"><div class="numbers">${numbers.join("")}</div>${code}</main>`;
}

/** Puts a file or a folder in the book, once, and returns its address there. */
function publish(file) {
  if (published.has(file)) return published.get(file);
  let address = file;
  if (statSync(file).isDirectory()) {
    address = path.join(file, "folder.html");
    writeSourcePage(address, `${file}/`, listing(file));
  } else if (file.endsWith(".svg") || !isUtf8(readFileSync(file))) {
    write(file, readFileSync(file));
  } else {
    address = `${file}.html`;
    writeSourcePage(address, file, numbered(file));
  }
  published.set(file, address);
  return address;
}

/** Points a page's relative links at their files' addresses in the book. */
function relink(page) {
  const folder = path.dirname(page);
  const codeOrLink = /^ *(`{3,})[^]*?^ *\1|`[^`\n]*`|\]\(([^)\s#:]+)(?=[)\s#])/gm;
  return read(page).replace(codeOrLink, (whole, _fence, target) => {
    if (!target) return whole;
    const file = path.join(folder, decodeURI(target)).replace(/\/$/, "");
    if (file.startsWith("..") || !existsSync(file)) {
      console.warn(`warning: ${page} links to ${target}, which is not in the project`);
      return whole;
    }
    return `](${encodeURI(path.relative(folder, publish(file)))}`;
  });
}

for (const page of pages) write(page, relink(page));

const entry = (page) => `- [${title(page)}](${page})\n`;
const sections = Object.entries(contents).map(([name, list]) => `# ${name}\n\n${list.map(entry).join("")}`);
write("SUMMARY.md", ["# Summary\n", `[${title("README.md")}](README.md)\n`, ...sections].join("\n"));
