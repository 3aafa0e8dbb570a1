// An exercise's page: its parts, and what each button does with them.

import { Console } from "./console.js";
import { Editor } from "./editor.js";
import { Feedback } from "./feedback.js";
import { asSaved, contentOf, download, downloadZip, plainText, tabFor } from "./files.js";
import { $, data, say } from "./page.js";
import { checker, loading } from "./start.js";
import { Status } from "./status.js";
import { Stepping } from "./stepping.js";
import { areSame } from "./storage.js";
import { watchSyntax } from "./syntax.js";
import { keepVersion, showVersions } from "./versions.js";
import { isExportedAgain, keepForOffline, reloadForNewExport, takeResumed } from "./visit.js";
import { Work } from "./work.js";

const { starters, settings } = data;

const work = new Work(settings.exercise, starters);
const editor = new Editor(work);
const feedback = new Feedback(work, editor, (...example) => stepping.throughCase(...example));
const status = new Status(work, () => feedback.standing);
const stepping = new Stepping({ work, editor, checker, status });
const pythonConsole = new Console({ work, editor, checker, status });
let checking = null; // { isAskedAgain } while a check is under way

async function check({ isQuiet = false } = {}) {
  if (checking) return void (checking.isAskedAgain = true);
  const { texts } = work, own = (checking = {});
  const answer = await status.during(say("checking"), checker.call("check", texts), "check");
  if (checking !== own) return;
  checking = null;
  if (!answer) return;
  if (own.isAskedAgain && !areSame(texts, work.texts)) return check();
  if (answer.refusal) return status.refuse(answer.refusal);
  feedback.take(answer, texts);
  if (isQuiet) return;
  keepVersion({ ...answer, texts });
  stepping.close();
  $("feedback").firstChild.scrollIntoView({ block: "nearest" });
  if (await isExportedAgain(settings.version)) $("updated").textContent = say("updated");
}

function stopChecker() {
  checking = null;
  checker.stop();
  status.stopAll();
  checker.load().catch((error) => status.fail(error));
}

function stop() {
  const wasChecking = status.isBusy;
  pythonConsole.stop();
  if (wasChecking) stopChecker();
  status.remark(say("stopped"));
  $(wasChecking ? "check" : "run").focus();
}

// What was there stays among the earlier versions. Gives whether it went ahead.
async function replace(texts, { asks = true } = {}) {
  const isLost = ([name, text]) => ![starters[name], text, ""].includes(work.texts[name] ?? "");
  if (Object.entries(texts).some(isLost)) {
    if (asks && !confirm(say("replace"))) return false;
    const kept = keepVersion({ texts: work.texts });
    if (!asks && !(await kept) && !confirm(say("replace"))) return false;
  }
  if (status.isBusy) stopChecker();
  pythonConsole.stop();
  stepping.close();
  feedback.hide();
  work.edit(texts);
  status.remark();
  return true;
}

// Files that the exercise no longer asks for are emptied.
const inPlaceOfAll = (texts) => ({ ...Object.fromEntries(Object.keys(work.texts).map((name) => [name, ""])), ...texts });

async function startOver() {
  if (await replace(inPlaceOfAll(starters))) feedback.clear();
}

async function bringBack(texts) {
  if (await replace(inPlaceOfAll(texts), { asks: false })) check({ isQuiet: true });
}

async function open(files) {
  const texts = {}, tabs = Object.keys(work.texts);
  for (const file of files) {
    const tab = tabFor(file.name, tabs), plain = await plainText(file);
    if (!tab && files.length > 1) return status.refuse(say("noSuchTab", { name: file.name, listed: tabs.join(", ") }));
    const answer = plain === null ? await status.during(say("opening", file), checker.call("read", file.name, await contentOf(file))) : { code: plain };
    if (!answer || answer.refusal) return answer && status.refuse(answer.refusal);
    for (const [name, text] of Object.entries(answer.files ?? { [tab ?? likeliestTab(file.name)]: answer.code })) texts[name] = asSaved(text);
  }
  if (files.length && (await replace(texts))) editor.open(tabs.find((tab) => tab in texts));
}

// Code does not go in a data file's tab.
const likeliestTab = (name) => (/\.(py|ipynb)$/i.test(name) && !editor.file.endsWith(".py") ? Object.keys(work.texts)[0] : editor.file);

function downloadCode() {
  const [[name, text], ...others] = Object.entries(work.texts);
  if (others.length) downloadZip(settings.exercise, work.texts).catch((error) => status.fail(error));
  else download(name.split("/").pop(), asSaved(text));
}

$("check").onclick = () => check();
$("run").onclick = () => (status.remark(), pythonConsole.run());
$("step").onclick = () => stepping.throughOwn(pythonConsole.toStepThrough());
$("stop").onclick = stop;
$("open").onclick = () => $("file").click();
$("file").onchange = ({ target }) => (open([...target.files]), (target.value = ""));
$("download").onclick = downloadCode;
$("report").onclick = () => download(`${settings.exercise}.html`, feedback.report);
$("versions").onclick = () => showVersions(work.texts, bringBack);
$("reset").onclick = startOver;
addEventListener("keydown", ({ key, ctrlKey, metaKey, shiftKey }) => {
  if (key === "Enter" && (ctrlKey || metaKey) && !$("earlier").open) $(shiftKey ? "run" : "check").click();
});
addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
addEventListener("drop", (event) => {
  if (event.dataTransfer.files.length) event.preventDefault(), open([...event.dataTransfer.files]);
});
addEventListener("beforeunload", (event) => work.isUnsaved && event.preventDefault());

watchSyntax(work, editor, checker);
editor.upgrade().catch(() => reloadForNewExport(settings.version, work)); // or else the text area stays
loading.then(() => status.loaded(), (error) => checking || status.fail(error));
// Making the copy would slow down a check that is asked for at once.
loading.then(() => setTimeout(() => checker.whenIdle().then(keepForOffline), 200), () => {});
$(takeResumed())?.click();
feedback.restore().then((isDone) => isDone || checking || check({ isQuiet: true }));
