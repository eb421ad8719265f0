// Updates an element in place, so that focus, typing and CSS transitions survive a redraw.
// A part marked `data-apart` is drawn by another script, and is left as it is.
import { markVerbatim } from "./verbatim.js";

// Each sentence as it was written, since a browser's translation rewrites the one on the page.
const written = new WeakMap();
const hasWords = (element) => [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());

function patchElement(node, next) {
  for (const name of node.getAttributeNames()) {
    if (!next.hasAttribute(name) && name !== "open") node.removeAttribute(name);
  }
  for (const { name, value } of next.attributes) {
    if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
  const isTranslation = written.has(next) && written.get(node) === written.get(next) && node.textContent !== next.textContent;
  if (!isTranslation) patch(node, next);
}

function patch(old, fresh) {
  const wanted = [...fresh.childNodes];
  while (old.childNodes.length > wanted.length) old.lastChild.remove();
  wanted.forEach((next, index) => {
    const node = old.childNodes[index];
    if (!node) old.append(next);
    else if (node.nodeName !== next.nodeName || node.dataset?.key !== next.dataset?.key) node.replaceWith(next);
    else if (node.nodeType !== Node.ELEMENT_NODE) node.nodeValue = next.nodeValue;
    else if (!node.hasAttribute("data-apart")) {
      if (!node.isEqualNode(next)) patchElement(node, next);
      written.set(node, written.get(next));
    }
  });
}

export function morph(element, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  markVerbatim(template.content);
  for (const each of template.content.querySelectorAll(":not(svg *)")) if (hasWords(each)) written.set(each, each.innerHTML);
  patch(element, template.content);
}
