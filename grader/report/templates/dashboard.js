// Sorts and searches the grid. Only a page of rows is laid out, which keeps thousands quick.
const table = document.querySelector("#students");
const search = document.querySelector(".search");
const more = document.querySelector(".more");
const pageSize = Number(table.dataset.pageSize);
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const rows = [...table.tBodies[0].rows].map((element) => {
  const cells = [...element.cells].map((cell) => cell.textContent);
  return { element, cells, text: plain(cells.join(" ")) };
});
let limit = pageSize;

function show() {
  const words = plain(search.querySelector("input").value).split(/\s+/);
  let found = 0;
  for (const row of rows) {
    row.element.hidden = !(words.every((word) => row.text.includes(word)) && ++found <= limit);
  }
  search.querySelector("output").value = `${Math.min(found, limit)} / ${rows.length}`;
  more.hidden = found <= limit;
}

function sortBy(heading) {
  const direction = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  const byText = new Intl.Collator(document.documentElement.lang, { numeric: true }).compare;
  const points = (text) => (/\d/.test(text) ? Number(text.replace(",", ".")) : -1);
  const compare = heading.matches(".points") ? (a, b) => points(a) - points(b) : byText;
  const column = heading.cellIndex;
  rows.sort((a, b) => direction * compare(a.cells[column], b.cells[column]));
  table.querySelector("[aria-sort]").removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", direction > 0 ? "ascending" : "descending");
  table.tBodies[0].replaceChildren(...rows.map((row) => row.element));
  show();
}

for (const heading of table.tHead.rows[0].cells) {
  heading.addEventListener("click", () => sortBy(heading));
}
search.addEventListener("input", show);
more.addEventListener("click", () => {
  limit *= 3;
  show();
});
search.hidden = false;
show();
