// A notebook's ordinary outputs: HTML, and the maths in widgets' labels.
let styling;

// Our own cards need none of these, so a page of ours never asks for them.
export function loadOutputStyles() {
  styling ??= new Promise((done) => {
    const href = new URL("outputs.css", import.meta.url);
    document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload: done, onerror: done }));
  });
  return styling;
}

function explainMissing({ target }) {
  const address = target.getAttribute("src");
  if (!address) return;
  const textContent = `${address.startsWith("data:") ? "A picture, sound or film" : address} could not be loaded.`;
  (target.closest("video, audio") ?? target).replaceWith(Object.assign(document.createElement("p"), { className: "so-note warn", textContent }));
}

// Its scripts run once it is in the document: a lesson is code that its teacher chose to run.
export function htmlOutput(html) {
  const element = Object.assign(document.createElement("div"), { className: "site-prose" });
  element.addEventListener("error", explainMissing, true);
  element.append(document.createRange().createContextualFragment(html));
  return element;
}

// `labels` has the HTML that the kernel made of each text with maths in it.
export function typeset(element, labels) {
  for (const node of [...element.childNodes]) {
    if (node.nodeType !== Node.TEXT_NODE) typeset(node, labels);
    else if (labels.has(node.data)) node.replaceWith(Object.assign(document.createElement("span"), { innerHTML: labels.get(node.data) }));
  }
}
