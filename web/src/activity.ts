// What the user is doing: counting, guarding the board, or a star puzzle. Only the controls that apply are shown.

import { choose } from "./controls.ts";
import { byId, setText } from "./dom.ts";
import { DEFAULTS, type Fields, type Key, PROBLEM_KEYS, type Question, pick, toFragment } from "./link.ts";
import { placedPiece, squareList } from "./squares.ts";
import type { Store } from "./store.ts";

/** The keys that a star puzzle's own controls set. */
const PUZZLE_KEYS: readonly Key[] = ["rows", "columns", "stars", "regions", "place"];

const OTHER_KEYS = PROBLEM_KEYS.filter((key) => !PUZZLE_KEYS.includes(key));

/** Whether the question is a star puzzle and nothing more. A link may add other options, such as joined edges. */
export function isPlainPuzzle(question: Question): boolean {
  const hasOtherOptions = OTHER_KEYS.some((key) => question[key] !== DEFAULTS[key]);
  return question.stars !== "" && question.rows === question.columns && !hasOtherOptions;
}

/** The fields that turn a question with regions into a star puzzle on the same board. */
export function asStarPuzzle(question: Question): Fields {
  const stars = question["per-region"].trim() || question["per-row"].trim() || "1";
  const place = squareList(question.place).map((entry) => placedPiece(entry).square);
  return { ...pick(DEFAULTS, OTHER_KEYS), block: question.block, place: place.join(","), hand: "", stars };
}

export function connectActivity(store: Store): void {
  byId("task-guard").addEventListener("input", () => store.change({ rule: "dominating" }));
  byId("task-count").addEventListener("input", () => {
    const { k } = store.question;
    store.change({ rule: DEFAULTS.rule }, { also: { cover: "", k: k === "min" ? "" : k } });
  });
  byId("make-puzzle").addEventListener("click", () => {
    const { stars, ...also } = asStarPuzzle(store.question);
    byId("play").focus({ preventScroll: true });
    store.change({ stars }, { also });
  });
  store.subscribe(() => {
    showControls(store.question);
    showSwitch(store.question);
  });
}

/** Someone with a Queens puzzle may choose the queen, or leave the knight, and get the answer to another question. */
function mayMeanStars({ regions, show, stars, piece, army, rows, columns }: Question): boolean {
  const hasRegions = regions !== "" || show === "regions";
  return hasRegions && !stars && !army && rows === columns && ["queen", "knight"].includes(piece);
}

function showControls(question: Question): void {
  const isGuarding = !["", DEFAULTS.rule].includes(question.rule.trim().toLowerCase());
  const applies: Record<string, boolean> = {
    stars: question.stars !== "",
    calculator: !isPlainPuzzle(question),
    guard: isGuarding || question.cover !== "" || question.k === "min",
    regions: question.regions !== "" || question.stars !== "",
    "chess-in-regions": !isGuarding && mayMeanStars(question),
  };
  for (const element of document.querySelectorAll<HTMLElement>("[data-for]")) {
    element.hidden = !applies[element.dataset.for ?? ""];
  }
  document.body.classList.toggle("puzzle", question.stars !== "");
  choose("task", isGuarding ? "guard" : "count");
}

/** The last question of each kind, so that switching between the calculator and a puzzle loses nothing. */
const lastLinks = { calculator: toFragment(DEFAULTS), puzzle: "#stars=1" };

function showSwitch(question: Question): void {
  const isPuzzle = question.stars !== "";
  lastLinks[isPuzzle ? "puzzle" : "calculator"] = toFragment(question);
  byId("switch").setAttribute("href", isPuzzle ? lastLinks.calculator : lastLinks.puzzle);
  setText(byId("switch"), isPuzzle ? "Knights calculator" : "Queens, Star\u00a0Battle");
}
