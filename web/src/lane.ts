// One worker that answers one request at a time.

import compressed from "../generated/knights_wasm_bg.wasm?gzip";
import type { FromWorker, Reply, Request, Task, ToWorker } from "./protocol.ts";
import LibraryWorker from "./worker.ts?worker&inline";

async function compile(): Promise<WebAssembly.Module> {
  const bytes = Uint8Array.from(atob(compressed), (byte) => byte.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(stream).arrayBuffer());
}

const library = compile();

export class Lane {
  #worker: Worker | null = null;
  #busy = false;

  /** Asks, in place of any request still under way. That one's reply is never delivered. */
  ask<T extends Task>(
    request: Request<T>,
    onReply: (reply: Reply<T>) => void,
    onProgress?: (fraction: number) => void,
  ): void {
    this.cancel();
    const worker = (this.#worker ??= new LibraryWorker());
    this.#busy = true;
    const crash = (message: string): void => {
      if (worker !== this.#worker) return;
      this.release();
      onReply({ failure: { message } });
    };
    worker.onerror = (event): void => {
      event.preventDefault();
      crash("the calculation stopped, most likely because the browser ran out of memory");
    };
    worker.onmessage = ({ data }: MessageEvent<FromWorker<T>>): void => {
      if (worker !== this.#worker) return;
      if ("progress" in data) {
        onProgress?.(data.progress);
      } else {
        this.#busy = false;
        onReply(data);
      }
    };
    library.then(
      (module) => worker.postMessage({ module, request } satisfies ToWorker),
      () => crash("this page needs a recent browser, with WebAssembly turned on"),
    );
  }

  /** A busy worker reads no messages, so it is ended. An idle one is kept for what it has cached. */
  cancel(): void {
    if (this.#busy) this.release();
  }

  /** Ends the worker, which gives its memory back. */
  release(): void {
    this.#worker?.terminate();
    this.#worker = null;
    this.#busy = false;
  }
}
