// What the book adds to the Markdown: live figures, diagrams and folded solutions.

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
    const isInSolution = (next) => next && next.tagName !== "H2" && !next.textContent.startsWith("Next:");
    while (isInSolution(heading.nextElementSibling)) fold.append(heading.nextElementSibling);
    heading.after(fold);
  }
})();
