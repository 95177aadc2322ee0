// Downloads that are being prepared. Each has its own question and worker, and is listed until saved or removed.

import { type Child, announce, button, byId, html } from "../dom.ts";
import { Job, type Status } from "../job.ts";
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
  const item = html("li", { class: "box" }, html("b", {}, name), root);
  const remove = (): void => {
    if (item.contains(document.activeElement)) byId("table-section").querySelector("summary")?.focus();
    item.remove();
  };
  const removeButton = item.appendChild(button("Remove", remove));
  const render = (text: string): Child[] => {
    save(text, name, type);
    remove();
    return [];
  };
  const watch = ({ state }: Status<string>): void => {
    removeButton.hidden = state !== "stopped";
    if (state === "busy") {
      underWay.add(file);
    } else {
      underWay.delete(file);
      job.release();
    }
  };
  const job = new Job<"file">({ root, render, watch });
  byId("downloads").append(item);
  job.run(request);
}
