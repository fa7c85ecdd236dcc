// This takes the place of the pages' own markup.js on a phone. Anyone can make a link to a table of their own, and this
// origin may hold the reader's campaigns. So of the table's HTML, only what can neither run, load nor lead anywhere is kept.
// The content policy is not enough: it stops neither a <meta> refresh, nor a link, nor a frame with `srcdoc`.

const ELEMENTS = new Set(
  `article aside b br button caption datalist dd details dialog div dl dt em fieldset figcaption figure footer form
  h1 h2 h3 h4 header hr i input kbd label legend li main nav ol optgroup option output p pre progress section select
  small span strong summary table tbody td textarea tfoot th thead tr ul
  circle defs g line path pattern polygon polyline rect svg symbol text title tspan use`.split(/\s+/)
);
const REFUSED_ATTRIBUTES = /^on|^(action|background|formaction|is|src|style)$|:/i;

/** @param {Attr} attribute */
function isHarmless({ name, value }) {
  if (name === "href") return value.startsWith("#");
  if (name === "lang") return /^[a-z]{2}$/.test(value); // it ends up in a cookie
  return !REFUSED_ATTRIBUTES.test(name);
}

/**
 * Clean what is not yet in the page. It is never parsed again afterwards.
 * @param {DocumentFragment | HTMLElement} root
 */
export function clean(root) {
  // A form's fields hide its properties of the same name, so these are taken from the prototype.
  const { remove, removeAttributeNode } = Element.prototype;
  for (const element of root.querySelectorAll("*")) {
    if (!ELEMENTS.has(Reflect.get(Element.prototype, "localName", element))) remove.call(element);
    for (const attribute of [...Reflect.get(Element.prototype, "attributes", element)]) {
      if (!isHarmless(attribute)) removeAttributeNode.call(element, attribute);
    }
  }
}

/** @param {string} html */
export function nodesOf(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  clean(template.content);
  return template.content;
}
