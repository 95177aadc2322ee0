// Building nodes. A string always becomes text, never markup.

export type Child = Node | string | null | false;
type Attributes = Record<string, string | number>;

function build(namespace: string, tag: string, attributes: Attributes, children: Child[]): Element {
  const element = document.createElementNS(`http://www.w3.org/${namespace}`, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  fill(element, children);
  return element;
}

/** Replaces an element's children, leaving out null and false. */
export function fill(element: Element, children: Child[]): void {
  element.replaceChildren(...children.filter((child) => child !== null && child !== false));
}

export function html<T extends keyof HTMLElementTagNameMap>(
  tag: T,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[T] {
  return build("1999/xhtml", tag, attributes, children) as HTMLElementTagNameMap[T];
}

export function svg(tag: keyof SVGElementTagNameMap, attributes: Attributes = {}, ...children: Child[]): SVGElement {
  return build("2000/svg", tag, attributes, children) as SVGElement;
}

export function mathml(tag: string, attributes: Attributes = {}, ...children: Child[]): Element {
  return build("1998/Math/MathML", tag, attributes, children);
}

export function button(label: string, onClick: () => void, attributes: Attributes = {}): HTMLButtonElement {
  const element = html("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", onClick);
  return element;
}

/** An element that index.html is known to have. */
export function byId(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) throw new Error(`index.html has no #${id}`);
  return element;
}

/** Opens every section that contains an element. */
export function reveal(element: Element): void {
  for (let section = element.closest("details"); section; section = section.parentElement?.closest("details") ?? null) {
    section.open = true;
  }
}

/** Tells a screen reader about something that sighted users can see. */
export function announce(text: string): void {
  byId("announcer").textContent = text;
}

/** Greys out a button that would do nothing. The `disabled` attribute is not used, since it would drop the focus. */
export function offer(element: HTMLElement, { isUseful }: { isUseful: boolean }): void {
  element.setAttribute("aria-disabled", String(!isUseful));
}

/** Sets the text only if it differs, so that a screen reader does not repeat it. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}
