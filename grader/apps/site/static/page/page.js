// The page's elements, and the words and settings that it was exported with.

export const $ = (id) => document.getElementById(id);
export const data = JSON.parse($("data").textContent);

export const say = (key, fields = {}) => data.said[key].replace(/\{(\w+)\}/g, (_, name) => fields[name]);

// A child that is a string stays text.
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export const showTime = (time) => new Date(time).toLocaleString(document.documentElement.lang, { dateStyle: "medium", timeStyle: "short" });
