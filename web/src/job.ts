// A request as the user sees it: progress and Cancel, then the result or the reason there is none.

import { controls } from "./controls.ts";
import { type Child, button, fill, html } from "./dom.ts";
import { PROBLEM_KEYS } from "./link.ts";
import type { Failure, Request, Results, Task } from "./protocol.ts";
import { WorkQueue } from "./queue.ts";

export interface Status<R> {
  /** A job is stopped when no result is coming: after an error, a refusal or Cancel, or while it is not wanted. */
  state: "busy" | "answered" | "stopped";
  /** Why a stopped job has no result. */
  reason?: string;
  result?: R;
}

interface Display<R> {
  root: HTMLElement;
  render(result: R): Child[];
  /** Called at every change of status. */
  watch(status: Status<R>): void;
}

/** Jobs that need the same work. One worker does it for all of them, so they are cancelled and forced together. */
export class JobGroup {
  readonly queue = new WorkQueue();
  /** The jobs that are not closed. */
  readonly jobs = new Set<Job>();
}

export class Job<T extends Task = Task> {
  readonly #display: Display<Results[T]>;
  readonly #group: JobGroup;
  readonly #body = html("div", { class: "body" });
  readonly #progress = html("div", { class: "status" });
  #status: Status<Results[T]> = { state: "stopped" };
  /** The last request, unless it has been dropped for good. */
  #request: Request<T> | null = null;
  #isCancelled = false;
  /** The controls that the last failure marked as invalid. */
  #invalid: HTMLElement[] = [];

  constructor(display: Display<Results[T]>, group = new JobGroup()) {
    this.#display = display;
    this.#group = group;
    display.root.classList.add("job");
    display.root.tabIndex = -1;
    display.root.replaceChildren(this.#body, this.#progress);
  }

  /** Whether the user lifted the limit on work for the last request. */
  get isForced(): boolean {
    return this.#request?.force ?? false;
  }

  run(request: Request<T>): void {
    const question = JSON.stringify(request.question);
    const cancelled = [...this.#group.jobs].find(
      (job) => job !== this && job.#isCancelled && JSON.stringify(job.#request?.question) === question,
    );
    if (cancelled) {
      // Opening another view of cancelled work must not start it again.
      this.hide();
      this.#request = { ...request, force: cancelled.isForced };
      this.#cancel();
    } else {
      this.#start(request);
    }
  }

  /** Renders the result again, if there is one. */
  redraw(): void {
    if (this.#status.result !== undefined) this.#answer(this.#status.result);
  }

  /** Drops the request and hides the old result, whose space is kept so that the page stays still. */
  hide(): void {
    this.#request = null;
    this.#enter({ state: "busy" });
    this.#group.jobs.add(this);
    this.#group.queue.prepare();
  }

  /** Drops the request, and shows why there is no result. */
  stop(reason: Child[]): void {
    this.#request = null;
    this.#pause(reason);
  }

  /** Frees the worker's memory, unless another job of the group needs it. */
  release(): void {
    this.#group.jobs.delete(this);
    if (this.#group.jobs.size === 0) this.#group.queue.release();
  }

  #start(request: Request<T>): void {
    const label = html("span", {}, "Working…");
    const bar = html("progress", { "aria-label": "Progress" });
    const cancel = button("Cancel", () => {
      for (const job of [...this.#group.jobs]) if (job.#status.state === "busy") job.#cancel();
    });
    this.hide();
    this.#request = request;
    fill(this.#progress, [html("div", { class: "working row" }, label, bar, cancel)]);
    this.#group.queue.ask(
      this,
      request,
      (reply) => {
        if ("result" in reply) this.#answer(reply.result);
        else this.#fail(reply.failure);
      },
      ({ fraction, side }) => {
        // Each row of a table can take longer than all earlier ones together, so the bar measures only the current one.
        if (side > 0) label.textContent = `Working on side ${side}…`;
        if (fraction > 0) bar.value = fraction;
        else bar.removeAttribute("value");
      },
    );
  }

  #answer(result: Results[T]): void {
    const content = this.#display.render(result);
    this.#enter({ state: "answered", result });
    fill(this.#body, content);
  }

  /** Stops working on the request, but keeps it so that it can be repeated. */
  #pause(content: Child[]): void {
    this.#keepFocus();
    fill(this.#body, content);
    this.#enter({ state: "stopped", reason: this.#body.querySelector(".message")?.textContent });
  }

  #cancel(): void {
    const again = button("Start again", () => this.#repeatGroup(this.isForced));
    this.#pause([html("p", { class: "cancelled" }, "Cancelled. ", again)]);
    this.#isCancelled = true;
  }

  #repeatGroup(force: boolean): void {
    for (const job of new Set<Job>([...this.#group.jobs, this])) {
      if (job.#request && job.#status.state !== "answered") job.#start({ ...job.#request, force });
    }
  }

  /** Moves the focus off any button that is about to be removed. */
  #keepFocus(): void {
    const { root } = this.#display;
    if (root.contains(document.activeElement)) root.focus({ preventScroll: true });
  }

  #enter(status: Status<Results[T]>): void {
    this.#status = status;
    this.#isCancelled = false;
    this.#group.queue.cancel(this);
    for (const control of this.#invalid.splice(0)) control.removeAttribute("aria-invalid");
    this.#keepFocus();
    fill(this.#progress, []);
    this.#display.root.setAttribute("aria-busy", String(status.state === "busy"));
    this.#display.watch(status);
  }

  #fail({ message, field, advice = [], forcible = false }: Failure): void {
    // The form marks the problem's own fields.
    const ownField = field && !PROBLEM_KEYS.includes(field) ? field : null;
    this.#pause([
      html(
        "div",
        { class: ownField ? "error" : "refusal", role: "alert" },
        html("p", { class: "message" }, message, !ownField && "."),
        advice.length > 0 && html("p", {}, `Try ${advice.join(", or ")}.`),
        forcible && button("Work it out anyway", () => this.#repeatGroup(true)),
      ),
    ]);
    this.#invalid = ownField ? controls(ownField) : [];
    for (const control of this.#invalid) control.setAttribute("aria-invalid", "true");
  }
}
