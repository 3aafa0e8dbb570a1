// Sorts and searches the table. Only a page of rows is laid out, which keeps thousands quick.
const table = document.querySelector("#students");
const headings = [...table.tHead.rows[0].cells];
const search = document.querySelector(".search input");
const more = document.querySelector(".more");
const pageSize = Number(table.dataset.pageSize);

// Letters that are no plain one with an accent.
const STAND_INS = { ı: "i", ø: "o", ł: "l", đ: "d", ð: "d", þ: "th", ß: "ss", æ: "ae", œ: "oe" };
const wordsIn = (text) =>
  text
    .toLowerCase()
    .normalize("NFKD")
    .replace(/[\p{M}\p{Cf}'’‘ʼ`]/gu, "")
    .replace(/./g, (letter) => STAND_INS[letter] ?? letter)
    .match(/[\p{L}\p{N}]+/gu) ?? [];

// As some write Müller.
const SPELLED_OUT = { ä: "ae", ö: "oe", ü: "ue", ø: "oe", å: "aa" };
const spelledOut = (text) => text.toLowerCase().normalize().replace(/./g, (letter) => SPELLED_OUT[letter] ?? letter);

// Any part of a name will do, with or without its spaces. Of other words only the start does.
const rows = [...table.tBodies[0].rows].map((element) => {
  const cells = [...element.cells].map((cell) => cell.textContent);
  const ids = [...element.querySelectorAll("[data-id]")].map((each) => each.dataset.id);
  const called = cells.filter((_, column) => "who" in headings[column].dataset);
  const names = [...called, spelledOut(cells[0])].map((each) => wordsIn(each).join("")).join(" ");
  return { element, cells, names, text: ` ${wordsIn([...cells, ...ids].join(" ")).join(" ")}` };
});

// It is kept for this tab, so that it is all still there after a look at a report.
const state = { words: "", column: 0, direction: 1, limit: pageSize, top: 0, pageTop: 0 };
try {
  Object.assign(state, JSON.parse(sessionStorage.getItem(location.pathname)));
} catch {} // some browsers have no storage for a file

function remember() {
  Object.assign(state, { top: table.parentNode.scrollTop, pageTop: scrollY });
  try {
    sessionStorage.setItem(location.pathname, JSON.stringify(state));
  } catch {}
}

function filter() {
  const words = wordsIn((state.words = search.value));
  let found = 0;
  for (const { element, names, text } of rows) {
    element.hidden = !words.every((word) => names.includes(word) || text.includes(` ${word}`));
    element.classList.toggle("later", !element.hidden && ++found > state.limit);
  }
  document.querySelector("output").value = `${Math.min(found, state.limit)} / ${rows.length}`;
  more.hidden = found <= state.limit;
}

function sort() {
  const heading = headings[state.column] ?? headings[0];
  const byText = new Intl.Collator(document.documentElement.lang, { numeric: true }).compare;
  const points = (text) => (/\d/.test(text) ? Number(text.replace(",", ".").replace("−", "-")) : -1e9);
  const compare = heading.matches(".points") ? (a, b) => points(a) - points(b) : byText;
  const column = heading.cellIndex;
  rows.sort((a, b) => state.direction * compare(a.cells[column], b.cells[column]));
  table.querySelector("[aria-sort]").removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", state.direction > 0 ? "ascending" : "descending");
  table.tBodies[0].replaceChildren(...rows.map((row) => row.element));
  filter();
}

for (const [column, heading] of headings.entries()) {
  heading.addEventListener("click", () => {
    Object.assign(state, { column, direction: column === state.column ? -state.direction : 1 });
    sort();
  });
}
search.addEventListener("input", filter);
more.addEventListener("click", () => {
  state.limit *= 3;
  filter();
});
addEventListener("pagehide", remember);
addEventListener("pageshow", filter); // the browser may have filled in the box by then
addEventListener("beforeprint", () => {
  const folded = document.querySelectorAll("details:not([open])");
  folded.forEach((each) => (each.open = true));
  addEventListener("afterprint", () => folded.forEach((each) => (each.open = false)), { once: true });
});

search.value = state.words;
search.parentNode.hidden = false;
sort();
table.parentNode.scrollTop = state.top;
if (state.pageTop) scrollTo(0, state.pageTop);
