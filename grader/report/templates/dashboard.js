// Sorts and searches the table. Only a page of rows is laid out, which keeps thousands quick.
const table = document.querySelector("#students");
const headings = [...table.tHead.rows[0].cells];
const search = document.querySelector(".search input");
const more = document.querySelector(".more");
const pageSize = Number(table.dataset.pageSize);

// Letters that are no plain one with an accent.
const STAND_INS = { ı: "i", ø: "o", ł: "l", đ: "d", ß: "ss", æ: "ae", œ: "oe" };
const wordsIn = (text) =>
  text
    .toLowerCase()
    .normalize("NFKD")
    .replace(/[\p{M}\p{Cf}'’‘ʼ`]/gu, "")
    .replace(/./g, (letter) => STAND_INS[letter] ?? letter)
    .match(/[\p{L}\p{N}]+/gu) ?? [];

const rows = [...table.tBodies[0].rows].map((element) => {
  const cells = [...element.cells].map((cell) => cell.textContent);
  const ids = [...element.querySelectorAll("[data-id]")].map((each) => each.dataset.id);
  return { element, cells, text: wordsIn([...cells, ...ids].join(" ")).join(" ") };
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
  for (const { element, text } of rows) {
    element.hidden = !words.every((word) => text.includes(word));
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
addEventListener("beforeprint", () => document.querySelectorAll(".rest").forEach((each) => (each.open = true)));

search.value = state.words;
search.parentNode.hidden = false;
sort();
table.parentNode.scrollTop = state.top;
if (state.pageTop) scrollTo(0, state.pageTop);
