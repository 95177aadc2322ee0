// Files in the making. Each has its own question and worker, and stays on the screen until it is saved or removed.

import { type Child, announce, button, byId, html } from "../dom.ts";
import { Job } from "../job.ts";
import type { Request } from "../protocol.ts";
import { isDoubleClick, save } from "../save.ts";

/** The requests that are being worked on. */
const underWay = new Set<string>();

export function download(request: Request<"file">, name: string, type: string): void {
  const file = JSON.stringify(request);
  if (isDoubleClick(file) || underWay.has(file)) {
    announce(`${name} is on its way`);
    return;
  }
  const root = html("div");
  const item = html("li", {}, html("b", {}, name), root);
  const remove = (): void => {
    if (item.contains(document.activeElement)) byId("table-section").querySelector("summary")?.focus();
    item.remove();
  };
  const removeButton = item.appendChild(button("Remove", remove));
  const job = new Job(root, (state) => {
    removeButton.hidden = state !== "stopped";
    if (state === "busy") {
      underWay.add(file);
    } else {
      underWay.delete(file);
      job.release();
    }
  });
  byId("downloads").append(item);
  job.run(request, (text): Child[] => {
    save(new Blob([text], { type }), name);
    remove();
    return [];
  });
}
