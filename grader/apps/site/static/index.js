import { kept } from "./work.js";

const { said } = JSON.parse(document.getElementById("data").textContent);

function showProgress() {
  let done = 0;
  for (const item of document.querySelectorAll("[data-exercise]")) {
    const { code, checked, score, correct } = kept(item.dataset.exercise);
    if (code === undefined) continue;
    const state = code !== checked ? "started" : correct ? "correct" : "incorrect";
    item.dataset.state = state;
    item.querySelector("small").textContent = said[state];
    item.querySelector(".points").textContent = code === checked ? score : "";
    done += state === "correct";
  }
  const ring = document.querySelector(".score");
  ring.querySelector("b").textContent = done;
  ring.style.setProperty("--share", `${(100 * done) / ring.dataset.total}%`);
}

showProgress();
addEventListener("pageshow", showProgress);
addEventListener("storage", showProgress);
