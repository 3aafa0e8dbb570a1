// Earlier versions: each that was checked, and each that was about to be replaced.

import { $, data, element, say, showTime } from "./page.js";
import { archived, areSame, keyOf, releasedCheck } from "./storage.js";

const MOST_VERSIONS = 50;
const { exercise } = data.settings, KEY = keyOf(exercise, "versions");

// Without a score, it was not checked. Gives whether it is kept.
export async function keepVersion({ texts, score, state }) {
  const add = (versions = []) => {
    const same = versions.find((each) => areSame(each.texts, texts));
    if (same && !state) return versions;
    const all = [{ texts, score, state, time: Date.now() }, ...versions.filter((each) => each !== same)];
    const lastRight = all.find((each) => each.state === "correct");
    return all.filter((each, index) => index < MOST_VERSIONS || each === lastRight);
  };
  return !!(await archived(KEY, add));
}

export async function showVersions(current, bringBack) {
  const versions = (await archived(KEY)) ?? [], released = releasedCheck(exercise, data.starters);
  if (released && !versions.some((each) => areSame(each.texts, released.texts))) versions.push(released);
  const item = ({ texts, score, state, time }) => {
    const outcome = !state || state === "unchecked" ? say("unchecked") : `${score}: ${say(state)}`;
    const files = Object.entries(texts).flatMap(([name, text], _, all) => [all[1] ? element("h3", {}, name) : "", element("pre", { tabIndex: 0 }, text)]);
    const count = Object.values(texts).join("\n").trim().split("\n").length;
    const summary = element("summary", {}, element("b", {}, outcome), " ", element("small", {}, [time && showTime(time), say("lines", { count })].filter(Boolean).join(" · ")));
    const onclick = () => ($("earlier").close(), bringBack(texts));
    const action = areSame(texts, current) ? element("small", {}, say("current")) : element("button", { onclick }, say("bringBack"));
    return element("li", {}, element("details", {}, summary, ...files), action);
  };
  $("versions-list").replaceChildren(...(versions.length ? versions.map(item) : [element("li", {}, say("noVersions"))]));
  $("earlier").showModal();
}
