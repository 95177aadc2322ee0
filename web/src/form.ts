// The form. Each control is named after its key in the link, and holds text that only the library validates.

import { addErrorMessage, choose, controls } from "./controls.ts";
import { byId, reveal, setText } from "./dom.ts";
import { DEFAULTS, KEYS, type Key, PROBLEM_KEYS, type Question, isKey, pick } from "./link.ts";
import type { Check } from "./protocol.ts";
import type { Gesture, Store } from "./store.ts";
import { digitCount } from "./words.ts";

const SIDES = ["rows", "columns"] as const;

/** The keys that the library's check can report an error for. */
const CHECKED_KEYS = [...PROBLEM_KEYS, "gf"] as const;

/** A longer side may not fit its field, so its number of digits is shown. */
const LONG_SIDE = 9;

export function connectForm(store: Store): void {
  for (const box of document.querySelectorAll("input, textarea")) {
    Object.assign(box, { autocomplete: "off", autocapitalize: "off", spellcheck: false });
  }
  for (const name of ["size", ...CHECKED_KEYS]) {
    const control = controls(name)[0] ?? byId(name);
    addErrorMessage(control.closest("fieldset") ?? control, `${name}-error`);
  }
  // Everything typed during one visit to a field is undone together.
  let typing: Gesture = Symbol();
  document.addEventListener("focusin", () => (typing = Symbol()));
  document.addEventListener("input", ({ target }) => {
    if (!(target instanceof HTMLInputElement)) return;
    const { name, value } = target;
    const gesture = target.type === "text" ? typing : undefined;
    if (name === "size") store.change({ rows: value, columns: value }, { gesture });
    else if (isKey(name)) store.change({ [name]: value }, { gesture });
  });
  byId("reset").addEventListener("click", () => {
    const { rows, columns } = store.question;
    store.change({ ...pick(DEFAULTS, PROBLEM_KEYS), rows, columns, hand: "" });
  });
  store.subscribe(() => showQuestion(store.question));
}

function showQuestion(question: Question): void {
  // The board shows `hand` itself, since an empty value stands for the next piece to place.
  for (const key of KEYS.filter((key) => key !== "hand")) {
    // A random placement has no number.
    showValue(key, key === "placement" && question.seed ? "" : question[key]);
  }
  showValue("size", question.rows);
  const longest = Math.max(1, ...SIDES.map((key) => question[key].length));
  byId("sides").style.setProperty("--length", String(Math.min(longest, LONG_SIDE)));
}

function showValue(name: string, value: string): void {
  for (const control of controls(name)) {
    if (control.type === "radio") control.checked = control.value === value;
    else if (control.value !== value) control.value = value;
  }
}

/** `checked` is the question with the usual spelling of each valid field. */
export function showCheck(check: Check, checked: Question): void {
  showErrors(check);
  showValues(check);
  // Options that have no bearing on this question are hidden, unless they are set.
  const isSet = (key: Key): boolean => checked[key] !== DEFAULTS[key];
  byId("walls").hidden = !check.kinds.some(({ rides }) => rides) && !isSet("walls");
  byId("up-to").hidden = (isSet("wrap") || isSet("labelled") || isSet("regions")) && !isSet("up-to");
}

function showErrors({ errors, conflicts }: Check): void {
  for (const key of CHECKED_KEYS) {
    const error = errors[key] ?? conflicts[key] ?? "";
    const message = byId(`${key}-error`);
    setText(message, error);
    for (const control of controls(key)) control.setAttribute("aria-invalid", String(error !== ""));
    // A conflict is also shown in place of the answer, so its section may stay closed.
    if (key in errors) reveal(message);
  }
  // A star puzzle hides these fields, so their errors appear under its size.
  const hidden = errors.rows ?? errors.regions ?? errors.place ?? conflicts.regions ?? conflicts.place;
  setText(byId("size-error"), hidden?.replace(/^rows:/, "size:") ?? "");
  byId("size").setAttribute("aria-invalid", String("rows" in errors));
}

function showValues({ values }: Check): void {
  // A link may use another spelling, such as wrap=torus.
  for (const key of CHECKED_KEYS) choose(key, values[key]);
  for (const key of SIDES) {
    const side = values[key] ?? "";
    setText(byId(`${key}-length`), side.length > LONG_SIDE ? digitCount(side) : "");
    // On paper, where a field cannot scroll, the side is printed here.
    byId(`${key}-length`).dataset.digits = side;
  }
  byId("k").setAttribute("placeholder", values.k ?? "");
  const isPair = (values.k ?? "2") === "2";
  setText(byId("labelled-name"), isPair ? "One black, one white" : "All different");
}
