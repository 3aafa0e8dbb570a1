// Makes each replay's table into something to step through.
function showReplays(root) {
  const made = (tag, text, className = "") =>
    Object.assign(document.createElement(tag), { textContent: text, className });

  for (const stepper of root.querySelectorAll(".stepper")) {
    const $ = (selector) => stepper.querySelector(selector);
    const states = JSON.parse(stepper.dataset.states), table = stepper.nextElementSibling;
    const slider = $("[type=range]"), pane = $(".code");

    const variable = ([name, value, isChanged]) => {
      const item = made("li", "", isChanged ? "change" : "");
      item.append(made("code", `${name} = ${value}`));
      if (isChanged) item.append(" ", made("small", $(".state").dataset.changed));
      return item;
    };

    const fill = (part, ...nodes) => {
      part.replaceChildren(...nodes);
      part.parentNode.hidden = !part.textContent;
    };

    const show = () => {
      const at = slider.valueAsNumber, state = states[at - 1];
      const [, code, happens] = table.querySelector("tbody").rows[at - 1].cells;
      const [count, said] = stepper.querySelectorAll(".happens > b > span, .happens > span");
      const place = code.querySelector("small")?.textContent;
      count.textContent = at;
      said.replaceChildren(place ? `${place}${happens.textContent.trim() && ": "}` : "", ...happens.cloneNode(true).childNodes);
      for (const line of pane.children) line.classList.toggle("marked", !!place && line.dataset.line === state.line);
      const line = $(".marked"), top = line ? line.offsetTop - pane.scrollTop : 0;
      if (top < 0 || top > pane.clientHeight - 40) pane.scrollTop += top - pane.clientHeight / 2;
      fill($("ol"), ...state.calls.map((call) => made("li", call)));
      fill($("ul"), ...state.variables.map(variable));
      fill($("pre"), states.slice(0, at).map((each) => each.printed).join(""));
      $("pre").scrollTop = $("pre").scrollHeight;
      // The site shows the line in its editor, and draws the objects.
      const detail = { state, earlier: states[at - 2], hasLine: !!place };
      stepper.dispatchEvent(new CustomEvent("step", { bubbles: true, detail }));
    };

    const move = (steps) => ((slider.valueAsNumber += steps), show());
    const keys = { ArrowLeft: -1, ArrowRight: 1, Home: -states.length, End: states.length };
    for (const button of stepper.querySelectorAll("button")) {
      button.onclick = () => move(Number(button.value));
      button.onkeydown = (event) => {
        if (!(event.key in keys) || event.altKey) return;
        event.preventDefault();
        move(keys[event.key]);
      };
    }
    slider.oninput = show;
    $("[type=checkbox]").onchange = ({ target }) => (table.hidden = !target.checked);
    stepper.hidden = false;
    table.hidden = !$("[type=checkbox]").checked;
    show();
  }
}

addEventListener("DOMContentLoaded", () => showReplays(document));
