// Colours a page of source code, if mdBook's highlighter knows the language.

const code = document.querySelector("code");
if (code && hljs.getLanguage(code.dataset.language)) {
  code.innerHTML = hljs.highlight(code.dataset.language, code.textContent, true).value;
}
