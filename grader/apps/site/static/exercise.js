import { Checker } from "./checker.js";
import { createEditor, withSpaces } from "./editor.js";
import { keep, kept, keyOf } from "./work.js";

const $ = (id) => document.getElementById(id);
const { said, starter, settings } = JSON.parse($("data").textContent);
const name = settings.exercise;

const checker = new Checker(settings, (share) => ($("progress").value = share));
const editor = createEditor($("editor"), kept(name).code ?? starter, onEdit);
let report, isAskedAgain;

function save(changes) {
  $("unsaved").textContent = keep(name, changes) ? "" : said.unsaved;
}

function onEdit() {
  save({ code: editor.text });
  if (!$("feedback").hidden && $("work").dataset.state === "ready") tell("ready", said.changed);
}

function tell(state, text = said[state]) {
  $("work").dataset.state = state;
  $("status").textContent = text;
}

const fail = (error) => tell("failed", `${said.failed} (${error.message})`);

async function check() {
  isAskedAgain = $("work").dataset.state === "checking";
  if (isAskedAgain) return;
  tell("checking");
  const code = editor.text, answer = await checker.call("check", code);
  if (!answer) return tell("stopped"), checker.load();
  if (code !== editor.text && isAskedAgain) return tell("ready"), check();
  report = answer.report;
  const page = new DOMParser().parseFromString(report, "text/html");
  $("feedback").replaceChildren(...page.querySelectorAll(".verdict, main > :not([aria-labelledby=code])"));
  $("feedback").append($("feedback").querySelector("[aria-labelledby=parts]"), $("tests").parentNode);
  $("feedback").hidden = $("report").hidden = false;
  showReplays($("feedback"));
  $("feedback").firstChild.scrollIntoView({ block: "nearest" });
  const { correct } = answer.result;
  save({ code: editor.text, checked: code, score: answer.score, correct });
  tell("ready", code === editor.text ? `${answer.score}: ${correct ? said.correct : said.incorrect}` : said.changed);
}

function replace(code) {
  const isWork = ![starter, code, ""].includes(editor.text);
  if (isWork && !confirm(said.replace)) return;
  editor.text = code;
  $("feedback").hidden = $("report").hidden = true;
  if ($("work").dataset.state !== "checking") tell("ready");
}

async function open(file) {
  // Past the largest limit, one byte more is enough to be refused.
  const answer = file && (await checker.call("read", file.name, await file.slice(0, 2 ** 26 + 1).arrayBuffer()));
  if (answer?.refusal) tell("failed", answer.refusal);
  else if (answer) replace(withSpaces(answer.code));
}

function download(file, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: file }).click();
}

$("check").onclick = () => check().catch(fail);
$("stop").onclick = () => (checker.stop(), $("check").focus());
$("open").onclick = () => $("file").click();
$("file").onchange = ({ target }) => (open(target.files[0]).catch(fail), (target.value = ""));
$("download").onclick = () => download(`${name}.py`, editor.text);
$("report").onclick = () => download(`${name}.html`, report);
$("reset").onclick = () => replace(starter);
$("feedback").onclick = (event) => {
  const target = event.target.closest("a")?.hash ?? "";
  if (target.startsWith("#group-")) $(target.slice(1)).open = true;
  if (target.startsWith("#line-")) event.preventDefault(), editor.showLine(Number(target.split("-").pop()));
};
addEventListener("keydown", (event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && $("check").click());
addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
addEventListener("drop", (event) => {
  if (event.dataTransfer.files.length) event.preventDefault(), open(event.dataTransfer.files[0]).catch(fail);
});
addEventListener("beforeunload", (event) => $("unsaved").textContent && event.preventDefault());

// Another tab may have the same exercise open. Following it means that neither overwrites the other.
const follow = () => $("unsaved").textContent || (editor.text = kept(name).code ?? editor.text);
addEventListener("storage", (event) => event.key === keyOf(name) && follow());
addEventListener("pageshow", follow);

tell("loading");
checker.load().then(() => $("work").dataset.state === "loading" && tell("ready"), fail);
