// Keeps the last control used still on the screen, by scrolling when the page grows or shrinks above it.
// Browsers' own scroll anchoring holds the top of the screen instead, and WebKit has none.

import { byId } from "./dom.ts";

/** An element, and how far below the top of the screen it is to stay. */
interface Mark {
  element: Element;
  top: number;
}

/** The element last used, then its ancestors, which take its place if it is removed or hidden. */
let marks: Mark[] = [];

/** The scroll position at which the marks were taken. */
let markedAt = 0;

/** Set after a jump, until the user acts: the page may be too short to scroll there until its answers arrive. */
let isLanding = false;

export function keepSteady(): void {
  for (const type of ["pointerdown", "focusin", "keydown"]) document.addEventListener(type, onUse, { capture: true });
  addEventListener("scroll", onScroll, { passive: true });
  // Scrolling within a list moves the held element too, but must not move the page.
  document.body.addEventListener("scroll", holdAgain, { capture: true, passive: true });
  // Rotating the screen or opening a keyboard may also move it.
  addEventListener("resize", holdAgain);
  const observer = new ResizeObserver(restore);
  for (const part of document.querySelectorAll("body, header, .card > *, .play, .play > *")) observer.observe(part);
  // Sizes are reported only with the next frame. A tap before it would land on whatever had slid under the finger.
  const anyChange = { subtree: true, childList: true, attributes: true, characterData: true };
  new MutationObserver(restore).observe(document.body, anyChange);
}

/** The control that was last used, or the part of the page that was last jumped to. */
export function lastUsed(): Element | undefined {
  return marks[0]?.element;
}

/** Where the last jump is heading, unless the user has acted or scrolled since. */
export function landing(): Mark | undefined {
  return isLanding ? marks[0] : undefined;
}

/** Scrolls an element to this distance from the top of the screen, and keeps it there. Null is the top of the page. */
export function land(element: Element | null, top = 12): void {
  if (!element) scrollTo(0, 0);
  hold(element);
  const drift = (marks[0]?.top ?? top) - top;
  for (const mark of marks) mark.top -= drift;
  isLanding = true;
  restore();
}

/** Keeps an element where it is on the screen, until another is used or it is scrolled out of view. */
function hold(held: Element | null): void {
  isLanding = false;
  marks = [];
  for (let element = held; element && element !== document.body; element = element.parentElement) {
    marks.push({ element, top: element.getBoundingClientRect().top });
  }
  markedAt = scrollY;
  document.documentElement.classList.toggle("held", marks.length > 0);
}

function holdAgain(): void {
  hold(firstDrawn()?.element ?? null);
}

function onUse({ target }: Event): void {
  if (!(target instanceof Element)) return;
  // Correct any drift since the last frame first, or the drifted position would be held.
  restore();
  const board = byId("board");
  const used = board.contains(target) ? board : target;
  // Scrolling goes by whole pixels, so measuring again at every tap would let rounding errors add up.
  if (isLanding || marks[0]?.element !== used) hold(used);
}

function onScroll(): void {
  // A page that shrinks pulls the screen up to its new end, which is not the user scrolling.
  const isPulledUp = scrollY < markedAt && scrollY + innerHeight >= document.documentElement.scrollHeight - 1;
  if (scrollY === markedAt || isPulledUp) return;
  const element = firstDrawn()?.element;
  hold(element && isOnScreen(element) ? element : null);
}

function restore(): void {
  onScroll();
  const mark = firstDrawn();
  if (!mark) return;
  const drift = (): number => mark.element.getBoundingClientRect().top - mark.top;
  if (Math.abs(drift()) > 0.5) scrollBy(0, Math.round(drift()));
  markedAt = scrollY;
  // At an end of the page, or between the coarse steps of a zoomed one, this is as near as scrolling gets.
  if (Math.abs(drift()) > 0.5 && !isLanding) hold(mark.element);
}

function firstDrawn(): Mark | undefined {
  return marks.find(({ element }) => element.getClientRects().length > 0);
}

function isOnScreen(element: Element): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}
