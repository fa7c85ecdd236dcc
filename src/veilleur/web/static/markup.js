// The one place where the table's HTML becomes nodes. A phone of the browser edition has another file in its place.

/** @param {string} html */
export function nodesOf(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}
