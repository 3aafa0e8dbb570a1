// Python takes longest, so it starts before the rest of the page has arrived.

import { Checker } from "./checker.js";
import { $, data } from "./page.js";

export const checker = new Checker(data.settings, (share) => $("progress") && ($("progress").value = share));
export const loading = checker.load();
loading.catch(() => {}); // exercise.js tells the student
