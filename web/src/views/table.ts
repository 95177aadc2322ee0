// The table for sides 1…n, and its files.

import { type Troop, kindsOf } from "../army.ts";
import { type Child, byId, html, offer } from "../dom.ts";
import type { JobGroup } from "../job.ts";
import { BOARD_ONLY_KEYS, DEFAULTS, type Key, type Question, familyKeys, pick } from "../link.ts";
import { Panel } from "../panel.ts";
import type { Store } from "../store.ts";
import { capitalised, inflected, listed } from "../words.ts";
import { download } from "./downloads.ts";
import { listing } from "./listing.ts";

const FILES = [
  { format: "csv", ending: ".csv", type: "text/csv" },
  { format: "bfile", ending: "-bfile.txt", type: "text/plain" },
] as const;

const LEFT_OUT = { block: "blocked squares", place: "placed pieces", cover: "squares to guard", regions: "regions" };

/** Well within what file systems allow. */
const LONGEST_NAME = 120;

function tableKeys(question: Question): Key[] {
  return [...familyKeys(question), "mod", "table"];
}

function tableQuestion(question: Question): Question {
  return { ...DEFAULTS, ...pick(question, tableKeys(question)) };
}

export function tablePanel(store: Store, reading: JobGroup): Panel<"table"> {
  let isStopped = true;
  const panel = new Panel({
    root: byId("table"),
    task: "table",
    keys: tableKeys,
    mentions: BOARD_ONLY_KEYS,
    watch: ({ state }): void => {
      isStopped = state === "stopped";
      for (const { format } of FILES) offer(byId(format), { isUseful: !isStopped });
    },
    render: ({ caption: what, counts, last, whole }, question): Child[] => {
      const caption = capitalised(what);
      const note = whole ? "" : ` The first ${counts.length} rows are shown; a download has all ${last}.`;
      const rows = listing(caption, "Side n", 1, counts);
      return [html("p", { class: "note" }, `${caption}.${note}`), leftOutWarning(question), rows];
    },
  });
  for (const { format, ending, type } of FILES) {
    byId(format).addEventListener("click", () => {
      if (isStopped) return;
      // The file answers the question as it is now, even if that changes while the file is being made.
      const question = tableQuestion(store.question);
      const request = { task: "file", question, format, force: panel.isForced } as const;
      reading.queue.ask(request, { task: "check", question }, (reply) => {
        const spelled = { ...question, ...("result" in reply ? reply.result.values : {}) };
        download(request, fileName(spelled) + ending, type);
      });
    });
  }
  return panel;
}

function leftOutWarning(question: Question): Child {
  const used = tableKeys(question);
  const leftOut = BOARD_ONLY_KEYS.filter((key) => question[key] !== "" && !used.includes(key));
  if (leftOut.length === 0) return null;
  const names = listed(leftOut.map((key) => LEFT_OUT[key]));
  return html("p", { class: "warning" }, `This table leaves out your ${names}, which belong to one size of board.`);
}

/** Such as `3-kings-different-wrap-both-to-250`: tables that differ have different names. */
function fileName(question: Question): string {
  const { k, labelled, piece, army, stars, rule, wrap, only, mod, table } = question;
  const parts = [
    ...(army ? kindsOf(army) : [stars ? { piece: "star", number: stars } : { piece, number: k }]).map(kindName),
    labelled === "true" && "different",
    rule !== DEFAULTS.rule && rule,
    question.cover && "cover-all",
    question["per-row"] && `${question["per-row"]}-per-row`,
    question["per-column"] && `${question["per-column"]}-per-column`,
    wrap !== DEFAULTS.wrap && `wrap-${wrap}`,
    only,
    question["up-to"] && `up-to-${question["up-to"]}`,
    mod && `mod-${mod}`,
  ];
  return `${parts.filter(Boolean).join("-").slice(0, LONGEST_NAME)}-to-${table.trim()}`;
}

function kindName({ piece, number }: Troop): string {
  const family = piece.includes("ride:") ? "riders" : "leapers";
  return `${number}-${piece.includes(",") ? `${family}-${piece.replace(/[,:]/g, "_")}` : inflected(piece, number)}`;
}
