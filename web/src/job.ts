// A request as the user sees it: progress and Cancel, then the result or the reason there is none.

import { type Child, button, fill, html } from "./dom.ts";
import { controls } from "./form.ts";
import { PROBLEM_KEYS } from "./link.ts";
import type { Failure, Request, Results, Task } from "./protocol.ts";
import { WorkQueue } from "./queue.ts";

/** A job is stopped when no result is coming: after a fault, a refusal or Cancel, or while it is not wanted. */
export type State = "busy" | "answered" | "stopped";

/** `reason` says why a stopped job has no result. */
export type Watcher = (state: State, reason: string) => void;

/** Jobs that share the same work. They share a worker, which does it once, and are cancelled and forced together. */
export class JobGroup {
  readonly queue = new WorkQueue();
  /** The jobs that are not closed. */
  readonly jobs = new Set<Job>();
}

export class Job {
  readonly #group: JobGroup;
  readonly #root: HTMLElement;
  readonly #watch: Watcher;
  readonly #body = html("div", { class: "body" });
  readonly #status = html("div", { class: "status" });
  #state: State = "stopped";
  #faulty: HTMLElement[] = [];
  /** Asks again for a result that has not come. */
  #repeat: ((force: boolean) => void) | null = null;
  #request: Request | null = null;
  #isCancelled = false;

  constructor(root: HTMLElement, watch: Watcher, group = new JobGroup()) {
    this.#group = group;
    this.#root = root;
    this.#watch = watch;
    root.classList.add("job");
    root.tabIndex = -1;
    root.replaceChildren(this.#body, this.#status);
  }

  /** Whether the user lifted the limit on work for the last request. */
  get isForced(): boolean {
    return this.#request?.force ?? false;
  }

  run<T extends Task>(request: Request<T>, render: (result: Results[T]) => Child[]): void {
    const question = JSON.stringify(request.question);
    const cancelled = [...this.#group.jobs].find(
      (job) => job !== this && job.#isCancelled && JSON.stringify(job.#request?.question) === question,
    );
    if (cancelled) {
      // Opening another view of cancelled work must not start it again.
      this.#prepare({ ...request, force: cancelled.isForced }, render);
      this.#cancel();
    } else {
      this.#start(request, render);
    }
  }

  /** Drops the request under way and hides the old result, whose space is kept so that the page stays still. */
  hide(): void {
    this.#repeat = null;
    this.#enter("busy");
    this.#group.jobs.add(this);
    this.#group.queue.prepare();
  }

  /** Shows a result. */
  answer(content: Child[]): void {
    this.#repeat = null;
    this.#enter("answered");
    fill(this.#body, content);
  }

  /** Drops the request for good, and shows why there is no result. */
  stop(reason: Child[]): void {
    this.#repeat = null;
    this.#pause(reason);
  }

  /** Shows nothing, and gives the worker's memory back. */
  close(): void {
    this.stop([]);
    this.release();
  }

  /** Gives the worker's memory back, unless another job of the group needs it. */
  release(): void {
    this.#group.jobs.delete(this);
    if (this.#group.jobs.size === 0) this.#group.queue.release();
  }

  #prepare<T extends Task>(request: Request<T>, render: (result: Results[T]) => Child[]): void {
    this.hide();
    this.#request = request;
    this.#repeat = (force): void => this.#start({ ...request, force }, render);
  }

  #start<T extends Task>(request: Request<T>, render: (result: Results[T]) => Child[]): void {
    const label = html("span", {}, "Working…");
    const bar = html("progress", { "aria-label": "Progress" });
    const cancel = button("Cancel", () => this.#cancelGroup());
    this.#prepare(request, render);
    fill(this.#status, [html("div", { class: "working" }, label, bar, cancel)]);
    this.#group.queue.ask(
      this,
      request,
      (reply) => {
        if ("result" in reply) this.answer(render(reply.result));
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

  /** Drops the request under way, which may be repeated. */
  #pause(content: Child[]): void {
    this.#keepFocus();
    fill(this.#body, content);
    this.#enter("stopped", this.#body.querySelector(".message")?.textContent);
  }

  #cancel(): void {
    const again = button("Start again", () => this.#repeatGroup(this.isForced));
    this.#pause([html("p", { class: "cancelled" }, "Cancelled. ", again)]);
    this.#isCancelled = true;
  }

  #cancelGroup(): void {
    for (const job of [...this.#group.jobs]) {
      if (job.#state === "busy") job.#cancel();
    }
  }

  #repeatGroup(force: boolean): void {
    for (const job of new Set([...this.#group.jobs, this])) job.#repeat?.(force);
  }

  /** Moves the focus off any button that is about to be removed. */
  #keepFocus(): void {
    if (this.#root.contains(document.activeElement)) this.#root.focus({ preventScroll: true });
  }

  #enter(state: State, reason = ""): void {
    this.#state = state;
    this.#isCancelled = false;
    this.#group.queue.cancel(this);
    for (const control of this.#faulty.splice(0)) control.removeAttribute("aria-invalid");
    this.#keepFocus();
    fill(this.#status, []);
    this.#root.setAttribute("aria-busy", String(state === "busy"));
    this.#watch(state, reason);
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
    this.#faulty = ownField ? controls(ownField) : [];
    for (const control of this.#faulty) control.setAttribute("aria-invalid", "true");
  }
}
