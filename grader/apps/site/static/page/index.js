// The list of exercises, of the whole course or of one assignment, with how far the student is.

import { asSaved, download, downloadZip } from "./files.js";
import { $, data, say, showTime } from "./page.js";
import { areSame, keyOf, lastCheck, read, storedExercises, textsIn, write } from "./storage.js";
import { keepForOffline } from "./visit.js";

const DONE = ["correct", "undecided"];
const NAME = keyOf("", "grader-name");

function standing(exercise) {
  const starters = data.starters[exercise], check = lastCheck(exercise, starters, data.tests[exercise]);
  const texts = textsIn(read(keyOf(exercise)), starters), isBegun = !areSame(texts, starters);
  const isChecked = check && areSame(check.texts, texts);
  if (isChecked && check.isOutdated) return { texts, isBegun, state: "outdated" };
  return isChecked ? { ...check, isBegun } : { texts, isBegun, state: isBegun ? "started" : "notStarted" };
}

const countDone = (exercises) => exercises.filter((each) => DONE.includes(standing(each).state)).length;

function showProgress() {
  for (const item of document.querySelectorAll("[data-exercise]")) {
    const { state, score = "" } = standing(item.dataset.exercise);
    item.dataset.state = state;
    item.querySelector("small").textContent = say(state);
    item.querySelector(".points").textContent = state === "unchecked" ? "" : score;
  }
  for (const item of document.querySelectorAll("[data-exercises]")) {
    const exercises = JSON.parse(item.dataset.exercises), done = countDone(exercises);
    item.querySelector(".done").textContent = done;
    item.style.setProperty("--share", `${(100 * done) / exercises.length}%`);
  }
}

// A project gets a folder, since two may have a file of one name.
async function downloadAll(assignment) {
  const begun = Object.keys(data.starters).filter((each) => standing(each).isBegun);
  const files = begun.flatMap((exercise) => {
    const texts = Object.entries(standing(exercise).texts);
    return texts.map(([name, text]) => [name === `${exercise}.py` && !texts[1] ? name : `${exercise}/${name}`, text]);
  });
  const left = Object.keys(data.starters).filter((each) => !begun.includes(each));
  try {
    if (begun.length) await downloadZip(`${$("name").value.replace(/[\\/:*?"<>|]/g, " ")} ${assignment}`.trim(), Object.fromEntries(files));
    $("status").textContent = say(!begun.length ? "nothingYet" : left.length ? "zippedWithout" : "zipped", { listed: left.join(", ") });
  } catch {
    $("status").textContent = say("notZipped");
  }
}

// A teacher may have renamed an exercise, or taken it away.
function showLeftBehind(section) {
  for (const exercise of storedExercises().filter((each) => !Object.hasOwn(data.starters, each))) {
    for (const [name, text] of Object.entries(textsIn(read(keyOf(exercise)), { [`${exercise}.py`]: "" }))) {
      if (!text) continue;
      const textContent = name === `${exercise}.py` ? name : `${exercise}/${name}`;
      const onclick = () => download(name.split("/").pop(), asSaved(text));
      section.querySelector(".bar").append(Object.assign(document.createElement("button"), { textContent, onclick }));
      section.hidden = false;
    }
  }
}

showProgress();
if ($("left-behind")) showLeftBehind($("left-behind"));
addEventListener("pageshow", showProgress);
addEventListener("storage", showProgress);
for (const time of document.querySelectorAll("time")) time.textContent = showTime(time.dateTime);
if ($("hand-in")) {
  $("name").value = read(NAME)?.name ?? "";
  $("name").oninput = () => void write(NAME, { name: $("name").value });
  $("hand-in").onsubmit = (event) => (event.preventDefault(), downloadAll($("download").value));
}
keepForOffline();
