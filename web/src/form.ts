// The controls. Each has its key in the link as its name, and holds text that only the library judges.

import { byId, html } from "./dom.ts";
import { DEFAULTS, KEYS, type Key, PROBLEM_KEYS, type Question, isKey } from "./link.ts";
import type { Check } from "./protocol.ts";
import { capitalised, digitCount } from "./words.ts";

/** Changes some fields of the question. */
export type Change = (fields: Partial<Question>) => void;

/** What the piece menu's last entry starts from. */
const OTHER_PIECE = "1,2+0,1";

/** A side longer than this may not fit its field, so its length is shown. */
const LONG_SIDE = 9;

const pieceMenu = byId("piece-menu") as HTMLSelectElement;

export function controls(key: Key): HTMLInputElement[] {
  return [...document.querySelectorAll<HTMLInputElement>(`input[name=${key}]`)];
}

export function listen(change: Change): void {
  document.addEventListener("input", ({ target }) => {
    if (target instanceof HTMLInputElement && isKey(target.name)) change({ [target.name]: target.value });
  });
  pieceMenu.addEventListener("change", () => change({ piece: pieceMenu.value }));
  byId("unblock").addEventListener("click", () => change({ block: "" }));
  byId("reset").addEventListener("click", () => {
    const { k, piece, wrap, only, block, mod } = DEFAULTS;
    change({ k, piece, wrap, only, block, mod });
  });
}

export function showQuestion(question: Question): void {
  for (const key of KEYS) {
    for (const control of controls(key)) {
      if (control.type === "radio") control.checked = control.value === question[key];
      else if (control.value !== question[key]) control.value = question[key];
    }
  }
}

/** Opens the folds in which a link has set something. */
export function revealSettings(question: Question): void {
  for (const key of KEYS) if (question[key] !== DEFAULTS[key]) reveal(key);
}

export function showCheck({ values, errors, pieces }: Check, question: Question): void {
  for (const key of PROBLEM_KEYS) {
    const error = errors[key] ?? "";
    const message = byId(`${key}-error`);
    if (message.textContent !== error) message.textContent = error;
    if (error) reveal(key);
    for (const control of controls(key)) {
      control.setAttribute("aria-invalid", String(error !== ""));
      // A link may use another spelling, such as wrap=torus.
      if (control.type === "radio") control.checked = control.value === values[key];
    }
  }
  for (const key of ["rows", "columns"] as const) {
    const side = values[key] ?? "";
    byId(`${key}-length`).textContent = side.length > LONG_SIDE ? digitCount(side) : "";
  }
  showPiece(pieces, question.piece);
  const isPair = (values.k ?? DEFAULTS.k) === "2";
  byId("labelled-name").textContent = isPair ? "One black, one white" : "All different";
}

function showPiece(names: string[], piece: string): void {
  if (pieceMenu.length === 0) {
    const options = names.map((name) => html("option", { value: name }, capitalised(name)));
    pieceMenu.append(...options, html("option", { value: OTHER_PIECE }, "Other leaps…"));
  }
  const leaps = byId("leaps");
  leaps.hidden = names.includes(piece) && !leaps.contains(document.activeElement);
  pieceMenu.value = leaps.hidden ? piece : OTHER_PIECE;
}

function reveal(key: Key): void {
  controls(key)[0]?.closest("details")?.setAttribute("open", "");
}
