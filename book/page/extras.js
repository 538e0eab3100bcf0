// What the book adds to the Markdown: live figures, diagrams, folded solutions, and a layout for phones.

(() => {
  const asset = (name) => new URL(`${path_to_root}assets/${name}`, location.href).href;

  // If a figure cannot start, its still picture stays.
  for (const picture of document.querySelectorAll('main img[src*="pictures/figures/"]')) {
    import(asset("figure.js")).then(({ mount }) => mount(picture));
  }

  const diagrams = document.querySelectorAll("main code.language-mermaid");
  if (diagrams.length > 0) {
    document.head.append(Object.assign(document.createElement("script"), { src: asset("mermaid.min.js"), onload: drawDiagrams }));
  }

  async function drawDiagrams() {
    mermaid.initialize({ startOnLoad: false, theme: "neutral", fontFamily: "sans-serif" });
    for (const [number, code] of diagrams.entries()) {
      const { svg } = await mermaid.render(`diagram-${number}`, code.textContent);
      const frame = Object.assign(document.createElement("div"), { className: "diagram", tabIndex: 0, innerHTML: svg });
      // On a narrow screen, a diagram scrolls before its text becomes too small to read.
      const drawing = frame.firstElementChild;
      drawing.style.minWidth = `${0.6 * drawing.viewBox.baseVal.width}px`;
      code.closest("pre").replaceWith(frame);
    }
  }

  const heading = document.querySelector("main h2#solution");
  if (heading) {
    const fold = document.createElement("details");
    fold.append(Object.assign(document.createElement("summary"), { textContent: "Show the solution" }));
    const isInSolution = (next) => next && next.tagName !== "H2" && !/^(Next:|Back to)/.test(next.textContent);
    while (isInSolution(heading.nextElementSibling)) fold.append(heading.nextElementSibling);
    heading.after(fold);
  }

  document.querySelector("main").classList.toggle("guide", location.pathname.includes("/docs/guide/"));

  // Three columns of sentences do not fit on a phone, so each row becomes a list there.
  for (const table of document.querySelectorAll("main table")) {
    const headings = [...table.tHead.rows[0].cells].map((cell) => cell.textContent.trim());
    const cells = [...table.querySelectorAll("td")];
    if (headings.filter(Boolean).length < 3 || !cells.some((cell) => cell.textContent.length > 25)) continue;
    // An empty first cell means "the same as above", which only a table can show.
    if (table.querySelector("td:first-child:empty")) continue;
    table.classList.add("stacked");
    for (const cell of cells) cell.dataset.heading = headings[cell.cellIndex];
  }

  // A short name or flag stays on one line. On a phone, a long one may break between its parts.
  for (const code of document.querySelectorAll("main :not(pre) > code")) {
    if (code.textContent.length <= 14) code.classList.add("short");
    else code.replaceChildren(...code.textContent.split(/(?<=::|[_/<,])/).flatMap((part) => [document.createElement("wbr"), part]).slice(1));
  }
})();
