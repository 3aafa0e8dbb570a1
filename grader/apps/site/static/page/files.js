// Files that a student opens or downloads.

const LARGEST_CODE = 2 ** 20;
const CODING = /^((?:[ \t\f]*(?:#.*)?\n)??[ \t\f]*#.*?coding[:=][ \t]*)(?!utf[-_]?8\b)[-\w.]+/i;

// Whatever it was opened as, it is saved as UTF-8, and Python goes by what its first lines say.
export const asSaved = (text) => text.replace(CODING, "$1utf-8");

// The text of an ordinary file, which need not wait for Python. Null for any other.
export async function plainText(file) {
  if (!/\.(py|txt)$/i.test(file.name) || file.size > LARGEST_CODE) return null;
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
    return /[\0\x1a]|^%PDF-/.test(text) ? null : text.replace(/\r+\n|\r/g, "\n");
  } catch {
    return null;
  }
}

// Past the largest limit, one byte more is enough to be refused.
export const contentOf = (file) => file.slice(0, 2 ** 26 + 1).arrayBuffer();

// The tab that is called so, also if a browser has numbered the download.
export function tabFor(fileName, tabs) {
  const plain = (name) => name.split("/").pop().replace(/ ?\(\d+\)(?=\.)/, "").replace(/\.ipynb$/i, ".py").toLowerCase();
  return tabs.find((tab) => plain(tab) === plain(fileName));
}

export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

export async function downloadZip(name, texts) {
  const { strToU8, zipSync } = await import("fflate");
  const entries = Object.entries(texts).map(([path, text]) => [path, strToU8(path.endsWith(".py") ? asSaved(text) : text)]);
  download(`${name}.zip`, zipSync(Object.fromEntries(entries)));
}
