// Putting new HTML in the place of the old without replacing the nodes, so that nothing being typed is lost.

const keyOf = (node) => `${node.nodeName} ${node.dataset?.key}`;

export function mergeElement(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return;
  }
  // What is marked data-keep belongs to the page's scripts, and a data-slot is filled by a region of its own.
  if (old.hasAttribute("data-keep") || fresh.hasAttribute("data-slot") || old.isEqualNode(fresh)) return;
  for (const { name } of [...old.attributes]) if (name !== "open" && !fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  mergeChildren(old, fresh);
}

export function mergeChildren(parent, fresh) {
  const spare = new Map();
  for (const node of parent.childNodes) spare.set(keyOf(node), [...(spare.get(keyOf(node)) ?? []), node]);
  const pairs = [...fresh.childNodes].map((node) => [spare.get(keyOf(node))?.shift(), node]);
  for (const nodes of spare.values()) for (const node of nodes) node.remove();
  let cursor = parent.firstChild;
  for (const [old, node] of pairs) {
    if (old) mergeElement(old, node);
    if (old && old === cursor) cursor = cursor.nextSibling;
    else parent.insertBefore(old ?? node, cursor);
  }
}
