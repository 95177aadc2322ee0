// The table for sides 1…n, and its downloads.

import { type Child, byId, html } from "../dom.ts";
import { Job } from "../job.ts";
import type { Question } from "../link.ts";
import { Panel } from "../panel.ts";
import { capitalised, setting } from "../words.ts";
import { listing } from "./listing.ts";

const FILES = [
  { format: "csv", name: "knights.csv", type: "text/csv" },
  { format: "bfile", name: "knights-bfile.txt", type: "text/plain" },
] as const;

export function tablePanel(): Panel<"table"> {
  const download = new Job(byId("download"));
  let shown: Question | null = null;
  const offer = (question: Question | null): void => {
    shown = question;
    for (const { format } of FILES) byId(format).toggleAttribute("disabled", question === null);
  };
  for (const { format, name, type } of FILES) {
    byId(format).addEventListener("click", () => {
      if (shown) download.run({ task: "file", question: shown, format }, (text) => save(text, name, type));
    });
  }
  return new Panel({
    root: byId("table"),
    task: "table",
    keys: ["k", "labelled", "piece", "wrap", "only", "mod", "table"],
    clear: (): void => {
      offer(null);
      download.close();
    },
    render: ({ counts, last, whole }, question): Child[] => {
      offer(question);
      const caption = capitalised(setting({ ...question, block: "" }, "n\u00a0×\u00a0n"));
      const note = whole ? "" : ` The first ${counts.length} rows are shown; a download has all ${last}.`;
      return [html("p", { class: "note" }, `${caption}.${note}`), listing(caption, "Side n", 1, counts)];
    },
  });
}

function save(text: string, name: string, type: string): Child[] {
  const href = URL.createObjectURL(new Blob([text], { type }));
  html("a", { href, download: name }).click();
  // Some browsers read the address only after the visitor has chosen a folder.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return [];
}
