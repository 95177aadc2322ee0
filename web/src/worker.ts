// Runs the library away from the page's own thread.

import { answer, initSync } from "../generated/knights_wasm.js";
import type { FromWorker, Reply, ToWorker } from "./protocol.ts";

const PROGRESS_INTERVAL_MS = 100;

let reported = 0;

function send(message: FromWorker): void {
  postMessage(message);
}

/** The library calls this by name. */
function reportProgress(fraction: number, side: number): void {
  if (performance.now() - reported < PROGRESS_INTERVAL_MS) return;
  reported = performance.now();
  send({ progress: { fraction, side } });
}

Object.assign(self, { reportProgress });

self.onmessage = ({ data: { module, request } }: MessageEvent<ToWorker>): void => {
  initSync({ module });
  reported = performance.now();
  send(JSON.parse(answer(JSON.stringify(request))) as Reply);
};
