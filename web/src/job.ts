// A request as the visitor sees it: progress and Cancel, then the result or the reason there is none.

import { type Child, button, fill, html } from "./dom.ts";
import { controls } from "./form.ts";
import { Lane } from "./lane.ts";
import type { Failure, Request, Results, Task } from "./protocol.ts";

const OR = new Intl.ListFormat("en-GB", { type: "disjunction" });

export class Job {
  readonly #lane = new Lane();
  readonly #root: HTMLElement;
  readonly #body = html("div", { class: "body" });
  readonly #status = html("div", { class: "status" });
  #faulty: HTMLElement[] = [];

  constructor(root: HTMLElement) {
    this.#root = root;
    root.classList.add("job");
    root.tabIndex = -1;
    root.replaceChildren(this.#body, this.#status);
  }

  run<T extends Task>(request: Request<T>, render: (result: Results[T]) => Child[]): void {
    const again = (label: string, force = request.force): HTMLElement =>
      button(label, () => this.run({ ...request, force }, render));
    const bar = html("progress", { "aria-label": "Progress" });
    const cancel = button("Cancel", () => this.show([html("p", {}, "Cancelled. ", again("Start again"))]));
    this.hide();
    this.#setStatus([html("div", { class: "working" }, html("span", {}, "Working…"), bar, cancel)]);
    this.#lane.ask(
      request,
      (reply) => {
        if ("result" in reply) this.show(render(reply.result));
        else this.#fail(reply.failure, again("Work it out anyway", true));
      },
      (fraction) => (bar.value = fraction),
    );
  }

  /** Drops the request under way and hides the old result, whose space is kept so that the page stays still. */
  hide(): void {
    this.#lane.cancel();
    for (const control of this.#faulty.splice(0)) control.removeAttribute("aria-invalid");
    this.#setStatus([]);
    this.#root.setAttribute("aria-busy", "true");
  }

  /** Drops the request under way and shows this in its place. */
  show(content: Child[]): void {
    this.hide();
    fill(this.#body, content);
    this.#root.setAttribute("aria-busy", "false");
  }

  /** Shows nothing, and gives the worker's memory back. */
  close(): void {
    this.show([]);
    this.#lane.release();
  }

  #setStatus(content: Child[]): void {
    // The keyboard's place must outlive a button that goes away.
    if (this.#root.contains(document.activeElement)) this.#root.focus({ preventScroll: true });
    fill(this.#status, content);
  }

  #fail({ message, field, advice = [], forcible = false }: Failure, force: HTMLElement): void {
    this.show([
      html(
        "div",
        { class: field ? "error" : "refusal", role: "alert" },
        html("p", { class: "message" }, field ? message : `${message}.`),
        advice.length > 0 && html("p", {}, `Try ${OR.format(advice)}.`),
        forcible && force,
      ),
    ]);
    this.#faulty = field ? controls(field) : [];
    for (const control of this.#faulty) control.setAttribute("aria-invalid", "true");
  }
}
