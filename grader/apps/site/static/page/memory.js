// Draws the variables of a step, with an arrow to each list, dictionary or other object.
// An object is drawn once, so two names for it are two arrows to one box.
//
// `memory` is as `Memory` in core/observation.py: [scopes, objects].

import { element, say } from "./page.js";

const SVG = "http://www.w3.org/2000/svg";
const COLOURS = 4; // in the style sheet
const OF_TEST = -1, OF_FILE = 0;

export function drawMemory(parent, state, earlier) {
  const [scopes, objects] = state.memory ?? [[], []], [oldScopes, oldObjects] = earlier?.memory ?? [[], []];
  const types = new Map(objects.map(([number, type]) => [number, type]));
  const names = namesOf(scopes), calls = state.calls.filter((call) => call !== "…");
  const functions = scopes.filter(([call]) => call > OF_FILE);

  const boxOfScope = (scope) => {
    const [call, variables] = scope, before = oldScopes.find(([other]) => other === call)?.[1];
    const title = call === OF_TEST ? say("ofTest") : call === OF_FILE ? say("ofFile") : calls.at(functions.indexOf(scope) - functions.length);
    // A caller that comes back into view has not changed for that.
    const known = before ?? (scope === scopes.at(-1) && earlier ? [] : variables);
    const box = element("section", { className: "scope" }, element("h4", { title }, title), cells(variables, known, types));
    box.classList.toggle("current", scope === functions.at(-1));
    return box;
  };

  const boxOfObject = ([number, type, items, size]) => {
    const before = oldObjects.find(([other]) => other === number), own = names.get(number) ?? [];
    const title = element("h4", {}, label(number, types), own.length ? element("small", {}, ` ${own.join(", ")}`) : "");
    const rest = size > items.length ? say("more", { count: size - items.length }) : size ? "" : say("empty");
    const box = element("section", { className: `object colour-${number % COLOURS}` }, title, cells(items, before?.[2] ?? items, types));
    if (rest) box.append(element("small", {}, rest));
    box.classList.toggle("in-a-row", items.every(([key], index) => key === "" || key === String(index)) && type !== "dict");
    if (before && JSON.stringify(before) !== JSON.stringify([number, type, items, size])) title.append(" ", element("mark", {}, say("altered")));
    box.dataset.number = number;
    return box;
  };

  const shown = scopes.filter(([call, variables]) => call > OF_FILE || variables.length);
  parent.replaceChildren(
    element("div", { className: "scopes" }, ...shown.map(boxOfScope)),
    element("div", { className: "objects" }, ...objects.toSorted(([one], [other]) => one - other).map(boxOfObject)),
  );
  drawArrows(parent);
  parent.resizing ??= new ResizeObserver(() => drawArrows(parent));
  parent.resizing.observe(parent);
}

function namesOf(scopes) {
  const names = new Map();
  for (const [name, value] of scopes.flatMap(([, variables]) => variables)) {
    if (typeof value === "number" && !["return", "yield"].includes(name)) names.set(value, [...new Set([...(names.get(value) ?? []), name])]);
  }
  return names;
}

const label = (number, types) => element("span", { className: `label colour-${number % COLOURS}` }, `${types.get(number)} ${number}`);

function cells(references, before, types) {
  const cell = ([key, value]) => {
    const isChanged = !before.some(([oldKey, old]) => oldKey === key && old === value);
    const content = typeof value === "number" ? label(value, types) : value;
    if (typeof value === "number") content.dataset.target = value;
    const item = element("li", { className: isChanged ? "change" : "" }, element("span", { className: "key" }, key), element("code", {}, content));
    if (isChanged) item.append(element("span", { className: "unseen" }, say("altered")));
    return item;
  };
  return element("ul", {}, ...references.map(cell));
}

// From a variable. Inside an object, the label alone says which is meant: arrows would cross its cells.
function drawArrows(parent) {
  parent.querySelector("svg")?.remove();
  const svg = document.createElementNS(SVG, "svg"), frame = parent.getBoundingClientRect();
  svg.ariaHidden = true;
  for (const source of parent.querySelectorAll(".scopes [data-target]")) {
    const from = source.getBoundingClientRect(), to = parent.querySelector(`[data-number="${source.dataset.target}"]`).getBoundingClientRect();
    const [x1, y1] = [from.right - frame.left, from.top + from.height / 2 - frame.top], [x2, y2] = [to.left - frame.left - 1, to.top + 13 - frame.top];
    const edge = source.closest(".scope").getBoundingClientRect().right - frame.left, middle = (edge + x2) / 2;
    const path = svg.appendChild(document.createElementNS(SVG, "path"));
    path.setAttribute("d", `M${x1},${y1} H${edge} C${middle},${y1} ${middle - 4},${y2} ${x2},${y2} m-6,-4 l6,4 l-6,4`);
    path.setAttribute("class", `colour-${source.dataset.target % COLOURS}`);
  }
  parent.append(svg);
}
