// Keeps the answer visible while options are changed, in a bar at the edge of the screen. It covers only the card.

import { byId } from "../dom.ts";

export function connectAnswerBar(): void {
  addEventListener("scroll", placeBar, { passive: true });
  // A phone's keyboard changes what is visible, but not the size of the page.
  visualViewport?.addEventListener("resize", placeBar);
  visualViewport?.addEventListener("scroll", placeBar);
  const observer = new ResizeObserver(placeBar);
  for (const id of ["calculator", "card", "tally", "answer-bar"]) observer.observe(byId(id));
}

function placeBar(): void {
  const top = visualViewport?.offsetTop ?? 0;
  const bottom = top + (visualViewport?.height ?? innerHeight);
  const box = (id: string): DOMRect => byId(id).getBoundingClientRect();
  const isWhollyVisible = (rect: DOMRect): boolean => rect.height > 0 && rect.top >= top && rect.bottom <= bottom;

  const card = box("card");
  const answer = box("count-room");
  const bar = byId("answer-bar");
  const { height } = box("answer-bar");
  const barTop = answer.top < top ? top : bottom - height;
  const isOverCard = card.top <= barTop && barTop + height <= card.bottom;
  const isNeeded = answer.height > 0 && !isWhollyVisible(answer) && !isWhollyVisible(box("tally"));
  bar.classList.toggle("shown", isOverCard && isNeeded);
  Object.assign(bar.style, { top: `${barTop}px`, left: `${card.left}px`, width: `${card.width}px` });
}
