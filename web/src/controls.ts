// Finding and building the form's controls, and the messages that belong to them.

import { type Child, button, html } from "./dom.ts";

/** The inputs with this name: a text field, radio buttons, or both. */
export function controls(name: string): HTMLInputElement[] {
  return [...document.querySelectorAll<HTMLInputElement>(`input[name=${name}]`)];
}

/** A radio button with its label. */
export function choice(name: string, value: string, ...label: Child[]): HTMLLabelElement {
  return html("label", {}, html("input", { type: "radio", name, value }), ...label);
}

/** Checks the radio button of this name and value, and no other. */
export function choose(name: string, value: string | undefined): void {
  for (const control of controls(name)) {
    if (control.type === "radio") control.checked = control.value === value;
  }
}

/** Adds an empty error message below a control, or below its row of fields. Screen readers read it with the control. */
export function addErrorMessage(control: Element, id: string): HTMLElement {
  const message = html("p", { id, class: "error", role: "alert" });
  (control.closest(".fields") ?? control.closest(".field, fieldset"))?.append(message);
  control.setAttribute("aria-describedby", `${control.getAttribute("aria-describedby") ?? ""} ${id}`.trim());
  return message;
}

/** A sentence with a button that acts on it. */
export function suggestion(text: Child, label: string, onClick: () => void, className = ""): HTMLElement {
  return html("p", { class: `suggestion row ${className}` }, html("span", {}, text), button(label, onClick));
}
