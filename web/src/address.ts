// Keeps the address and the question in step, and scrolls to what a link is about.

import { isPlainPuzzle } from "./activity.ts";
import { showBoard } from "./board/view.ts";
import { controls } from "./controls.ts";
import { copyButton } from "./copy.ts";
import { byId, reveal } from "./dom.ts";
import { DEFAULTS, KEYS, type Question, fromFragment, impliedBy, toFragment } from "./link.ts";
import { land, landing } from "./steady.ts";
import type { Store } from "./store.ts";

/** Browsers limit how often the address may change, so it waits for a pause. */
const DELAY_MS = 200;

/** The sections that the link's `open` can name. */
const SECTIONS = ["steps", "table", "distribution", "formula"];

/** These tools change the board itself, so a link that is passed on does not open with them. */
const EDITING_TOOLS = ["regions", "blocked"];

/** What the browser's history keeps beside the link, so that Reload and Back return to the same view. */
interface View {
  show: string;
  openSections: string[];
  /** The part of the page that was on the screen, and where; null at the top of the page. */
  position: { id: string; top: number } | null;
}

let timer = 0;

/** Follows the page's own link, and every later one. */
export function connectAddress(store: Store): void {
  // The browser would scroll before the answers have given the page its height.
  history.scrollRestoration = "manual";
  const writeSoon = (): void => {
    clearTimeout(timer);
    const address = location.href;
    timer = setTimeout(() => {
      // If the address has changed, a new link is about to be followed, and must not be overwritten.
      if (location.href === address) write(store.question);
    }, DELAY_MS);
  };
  store.subscribe(writeSoon);
  addEventListener("scroll", writeSoon, { passive: true });
  addEventListener("hashchange", () => follow(store, history.state as View | null));
  document.addEventListener("click", ({ target }) => {
    if (!(target instanceof Element)) return;
    if (target.closest("summary")) writeSoon();
    const link = target.closest<HTMLAnchorElement>("a[href^='#']");
    if (!link) return;
    write(store.question);
    // A link to the current address fires no `hashchange`.
    if (link.hash === location.hash) follow(store, null);
  });
  byId("share").replaceChildren(copyButton("Copy link", () => linkTo(store.question)));
  follow(store, history.state as View | null);
}

function section(name: string): HTMLDetailsElement {
  return byId(`${name}-section`) as HTMLDetailsElement;
}

/** The controls that differ from their defaults. Their sections open even if the link's `open` leaves them out. */
function settings(question: Question): HTMLElement[] {
  if (isPlainPuzzle(question)) return [];
  const set = KEYS.filter((key) => question[key] !== DEFAULTS[key]);
  return set.flatMap((key) => (key === "regions" ? byId(key) : (controls(key)[0] ?? [])));
}

function hasSetting(name: string, question: Question): boolean {
  return settings(question).some((control) => section(name).contains(control));
}

function linkTo(question: Question): string {
  const open = SECTIONS.filter((name) => section(name).open && !hasSetting(name, question)).join(",");
  const show = EDITING_TOOLS.includes(question.show) ? impliedBy(question).show : question.show;
  return new URL(toFragment({ ...question, show, open }), location.href).href;
}

function write(question: Question): void {
  const parts = [...document.querySelectorAll("#card, #play, #examples, .sections > details")];
  const part = parts.find((element) => element.getBoundingClientRect().bottom > innerHeight / 3);
  const mark = landing() ?? (part && scrollY > 0 ? { element: part, top: part.getBoundingClientRect().top } : null);
  const view: View = {
    show: question.show,
    openSections: Array.from(document.querySelectorAll("details[open]"), ({ id }) => id),
    position: mark && { id: mark.element.id, top: mark.top },
  };
  history.replaceState(view, "", linkTo(question));
}

/** Reads the question that the address asks. */
export function linkedQuestion(view = history.state as View | null): Question {
  const question = fromFragment(location.hash);
  return { ...question, show: view?.show ?? question.show };
}

function follow(store: Store, view: View | null): void {
  const question = linkedQuestion(view);
  const named = SECTIONS.filter((name) => question.open.split(",").includes(name)).map(section);
  for (const element of [...named, ...settings(question)]) reveal(element);
  for (const id of view?.openSections ?? []) document.getElementById(id)?.setAttribute("open", "");
  store.open(question);
  // Opening a link does not rewrite it.
  clearTimeout(timer);

  const withSetting = SECTIONS.find((name) => hasSetting(name, question));
  const isEmptyPuzzle = question.stars !== "" && question.regions === "";
  const isAboutBoard = !isEmptyPuzzle && (question.show !== DEFAULTS.show || question.place !== "");
  if (view) land(document.getElementById(view.position?.id ?? ""), view.position?.top);
  else if (named[0]) land(named[0]);
  else if (isAboutBoard) showBoard();
  else land(withSetting ? section(withSetting) : null);
}
