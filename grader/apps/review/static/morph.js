// Brings the page up to date without disturbing the focus, the scrolling or what is being typed.

export function morph(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  const isSame = old.dataset.same && old.dataset.same === fresh.dataset.same;
  if (isSame || old.matches("[data-unsaved]")) return;
  copyAttributes(old, fresh);
  // The children move out of `fresh`, so this is read first.
  const { value } = fresh;
  morphChildren(old, fresh);
  if (old.matches("input:not([type=radio]), textarea, select") && old.value !== value) old.value = value;
  if (old.dataset.same) showReplays(old);
}

function copyAttributes(old, fresh) {
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    if (name === "open" || name === "tabindex") continue; // the marker's own doing
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
    else if (old.getAttribute(name) !== fresh.getAttribute(name)) old.setAttribute(name, fresh.getAttribute(name));
  }
}

// Children are paired by id, and else by their order. What a script has added stays.
function morphChildren(old, fresh) {
  const idOf = (node) => node.getAttribute?.("id");
  const wanted = new Set([...fresh.children].map(idOf));
  const own = [...old.childNodes].filter((node) => !node.dataset?.added);
  const byId = new Map(own.filter(idOf).map((node) => [idOf(node), node]));
  let at = 0;
  for (const child of [...fresh.childNodes]) {
    while (at < own.length && idOf(own[at]) && !wanted.has(idOf(own[at]))) own[at++].remove();
    const isNext = own[at] && !idOf(own[at]) && own[at].nodeName === child.nodeName;
    const twin = idOf(child) ? own.indexOf(byId.get(idOf(child)), at) : isNext ? at : -1;
    if (twin < 0) {
      old.insertBefore(child, own[at] ?? null);
      continue;
    }
    while (at < twin) own[at++].remove();
    morph(own[at++], child);
  }
  own.slice(at).forEach((node) => node.remove());
}
