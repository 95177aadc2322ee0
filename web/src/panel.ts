// A part of the page that follows the question, and works only while it can be seen.

import { type Child, html } from "./dom.ts";
import { Job, type JobGroup, type Status } from "./job.ts";
import { DEFAULTS, type Fields, type Key, type Question, pick } from "./link.ts";
import type { Results, Task } from "./protocol.ts";

interface View<T extends Task> {
  root: HTMLElement;
  task: T;
  /** The keys that the result depends on. Only these are sent, so changes and errors in others do not disturb it. */
  keys: readonly Key[] | ((question: Question) => readonly Key[]);
  /** Keys that only `render` reads. A change draws the same result again. */
  mentions?: readonly Key[];
  /** The jobs that share the same work, if any do. */
  group?: JobGroup;
  /** `question` has the usual spelling of each value. An invalid field is empty. */
  render(result: Results[T], question: Question): Child[];
  /** Whether the question calls for this view at all. */
  wanted?(question: Question): boolean;
  /** Called at every change, to update whatever shows the result outside `root`. */
  watch?(status: Status<Results[T]>, question: Question): void;
}

export type AnyPanel = Pick<Panel, "invalidate" | "refresh" | "suspend">;

export class Panel<T extends Task = Task> {
  readonly #view: View<T>;
  readonly #job: Job<T>;
  /** The view's fields as they were last typed; null while it is hidden. */
  #typed: string | null = null;
  /** The view's fields as they were sent to the library; null while a request is due. */
  #sent: string | null = null;
  #question: Question = DEFAULTS;

  constructor(view: View<T>) {
    this.#view = view;
    const display = {
      root: view.root,
      render: (result: Results[T]) => view.render(result, this.#question),
      watch: (status: Status<Results[T]>) => view.watch?.(status, this.#question),
    };
    this.#job = new Job<T>(display, view.group);
  }

  /** Whether the user lifted the limit on work for the result that is shown or on its way. */
  get isForced(): boolean {
    return this.#job.isForced;
  }

  /** Hides a result the moment that it stops being the answer to the question. */
  invalidate(question: Question): void {
    const view = this.#view;
    const isVisible = !view.root.closest("details:not([open]), .sections[hidden]") && (view.wanted?.(question) ?? true);
    const typed = isVisible ? JSON.stringify(pick(question, this.#keys(question))) : null;
    if (typed === this.#typed) return;
    this.#typed = typed;
    this.#sent = null;
    if (isVisible) {
      this.#job.hide();
    } else {
      this.#job.stop([]);
      this.#job.release();
    }
  }

  /** Requests the result for a checked question, unless it is already shown or requested. */
  refresh(checked: Question, errors: Fields): void {
    if (this.#typed === null) return;
    const keys = this.#keys(checked);
    if (keys.some((key) => key in errors)) {
      this.suspend("Correct the marked field to see this.");
      return;
    }
    const before = this.#question;
    this.#question = { ...checked, ...Object.fromEntries(Object.keys(errors).map((key) => [key, ""])) };

    // A default may follow a key that is not the view's, so the checked fields can change while the typed ones stay.
    const question = { ...DEFAULTS, ...pick(checked, keys) };
    const sent = JSON.stringify(question);
    if (sent !== this.#sent) {
      this.#sent = sent;
      this.#job.run({ task: this.#view.task, question });
    } else if (this.#view.mentions?.some((key) => before[key] !== this.#question[key])) {
      this.#job.redraw();
    }
  }

  /** Says why there is no result, until the next `refresh`. */
  suspend(reason: string): void {
    if (this.#typed === null) return;
    this.#sent = null;
    this.#job.stop([html("p", { class: "suspended message" }, reason)]);
  }

  #keys(question: Question): readonly Key[] {
    const { keys } = this.#view;
    return typeof keys === "function" ? keys(question) : keys;
  }
}
