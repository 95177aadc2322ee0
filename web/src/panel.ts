// A part of the page that follows the question, and works only while it can be seen.

import { type Child, html } from "./dom.ts";
import { Job } from "./job.ts";
import type { Key, Question } from "./link.ts";
import type { Results, Task } from "./protocol.ts";

export interface View<T extends Task> {
  root: HTMLElement;
  task: T;
  /** The keys that the result depends on. A change to any other leaves it, or the work on it, alone. */
  keys: readonly Key[];
  /** `question` has the usual spelling of each value. */
  render(result: Results[T], question: Question): Child[];
  /** Whether the question calls for this view at all. */
  wanted?(question: Question): boolean;
  /** Removes what `render` put outside `root`. */
  clear?(): void;
}

export class Panel<T extends Task = Task> {
  readonly #view: View<T>;
  readonly #job: Job;
  /** What is shown or being worked out; null while out of sight. */
  #subject: string | null = null;
  #due = false;

  constructor(view: View<T>) {
    this.#view = view;
    this.#job = new Job(view.root);
  }

  /** Hides a result the moment that it stops being the answer to the question. */
  invalidate(question: Question): void {
    const view = this.#view;
    const inSight = !view.root.closest("details:not([open])") && (view.wanted?.(question) ?? true);
    const subject = inSight ? JSON.stringify(view.keys.map((key) => question[key])) : null;
    if (subject === this.#subject) return;
    this.#subject = subject;
    this.#due = inSight;
    view.clear?.();
    if (inSight) this.#job.hide();
    else this.#job.close();
  }

  /** Works the result out for a valid question, unless it is there or on its way. */
  refresh(question: Question): void {
    if (!this.#due) return;
    this.#due = false;
    this.#job.run({ task: this.#view.task, question }, (result) => this.#view.render(result, question));
  }

  /** Says why there is no result, until the next `refresh`. */
  suspend(reason: string): void {
    if (this.#subject === null) return;
    this.#due = true;
    this.#view.clear?.();
    this.#job.show([html("p", { class: "suspended" }, reason)]);
  }
}
