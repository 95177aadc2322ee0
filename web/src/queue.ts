// One worker, and the requests that wait for it. Each asker has at most one request.

import { library } from "./library.ts";
import type { FromWorker, Progress, Reply, Request, Task, ToWorker } from "./protocol.ts";
import LibraryWorker from "./worker.ts?worker&inline";

/** How long a worker may go on with a dropped request. Quick work ends sooner than a new worker would start. */
const GRACE_MS = 250;

interface Order {
  asker: object;
  request: Request;
  onReply: (reply: Reply) => void;
  onProgress?: (progress: Progress) => void;
}

export class WorkQueue {
  #worker: Worker | null = null;
  /** The orders whose replies are awaited, oldest first. */
  #wanted: Order[] = [];
  /** The order that the worker has, which may have been dropped. */
  #running: Order | null = null;
  #graceTimer = 0;

  /** Queues a request. It replaces the asker's earlier one, whose reply is then never delivered. */
  ask<T extends Task>(
    asker: object,
    request: Request<T>,
    onReply: (reply: Reply<T>) => void,
    onProgress?: (progress: Progress) => void,
  ): void {
    this.cancel(asker);
    this.#wanted.push({ asker, request, onReply: onReply as Order["onReply"], onProgress });
    if (!this.#running) this.#startNext();
  }

  /** Starts the worker ahead of a request that is sure to come. */
  prepare(): void {
    this.#worker ??= this.#startWorker();
  }

  /** A busy worker reads no messages, so it is ended unless it finishes soon. An idle one is kept for its caches. */
  cancel(asker: object): void {
    this.#wanted = this.#wanted.filter((order) => order.asker !== asker);
    if (this.#running?.asker !== asker) return;
    this.#graceTimer ||= setTimeout(() => {
      this.#endWorker();
      this.#startNext();
    }, GRACE_MS);
  }

  /** Drops every request and ends the worker, which gives its memory back. */
  release(): void {
    this.#wanted = [];
    this.#endWorker();
    this.#startNext();
  }

  /** Starts the oldest request, if there is one, now that nothing is running. */
  #startNext(): void {
    clearTimeout(this.#graceTimer);
    this.#graceTimer = 0;
    this.#running = this.#wanted[0] ?? null;
    if (!this.#running) return;
    const { request } = this.#running;
    const worker = (this.#worker ??= this.#startWorker());
    library.then(
      (module) => worker.postMessage({ module, request } satisfies ToWorker),
      () => this.#crash(worker, "this page needs a recent browser, with WebAssembly turned on"),
    );
  }

  #startWorker(): Worker {
    const worker = new LibraryWorker();
    worker.onerror = (event): void => {
      event.preventDefault();
      this.#crash(worker, "the calculation stopped, most likely because the browser ran out of memory");
    };
    worker.onmessage = ({ data }: MessageEvent<FromWorker>): void => {
      if (worker !== this.#worker) return;
      if ("progress" in data) this.#awaited()?.onProgress?.(data.progress);
      else this.#finish(data);
    };
    return worker;
  }

  /** The running order, unless it has been dropped. */
  #awaited(): Order | undefined {
    return this.#wanted.find((order) => order === this.#running);
  }

  #finish(reply: Reply): void {
    const answered = this.#awaited();
    this.#wanted = this.#wanted.filter((order) => order !== answered);
    this.#startNext();
    answered?.onReply(reply);
  }

  #crash(worker: Worker, message: string): void {
    if (worker !== this.#worker) return;
    this.#endWorker();
    this.#finish({ failure: { message } });
  }

  #endWorker(): void {
    this.#worker?.terminate();
    this.#worker = null;
  }
}
