// Builds elements. Strings always become text nodes, so nothing that a user types can become markup.

/**
 * @typedef {Node | string | number | false | null | undefined} Child
 * @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes
 */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string | Attributes} attributes A class name, or attributes, `on…` listeners and `--variables`.
 * @param {...Child} children
 */
export function h(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string | Attributes} attributes
 * @param {...Child} children
 */
export function svg(tag, attributes = {}, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * Replaces an element's children.
 * @param {Element} element
 * @param {...Child} children
 */
export function fill(element, ...children) {
  element.replaceChildren(
    ...children.flatMap((child) => {
      if (child instanceof Node) return child;
      return child === false || child === "" || child === null || child === undefined
        ? []
        : new Text(String(child));
    }),
  );
}

/**
 * Sets an element's text. The same text again would have the browser lay it out and paint it for nothing.
 * @param {Element} element
 * @param {string} text
 */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Makes a function that runs `draw` only when its key differs from the last, so that redrawing a
 * view keeps focus and does not replay animations.
 * @returns {(key: unknown, draw: () => void) => void}
 */
export function whenChanged() {
  /** @type {string | undefined} */
  let last;
  return (key, draw) => {
    const text = JSON.stringify([key]);
    if (text === last) return;
    last = text;
    draw();
  };
}

/**
 * Focuses the control in `scope` that is marked as the one to start at, unless a dialog is over it.
 * @param {ParentNode} scope
 */
export function focusFirst(scope) {
  if (isDialogOpen() && !(scope instanceof Element && scope.matches("dialog"))) return;
  const marked = /** @type {NodeListOf<HTMLElement>} */ (scope.querySelectorAll("[data-first]"));
  [...marked].find(isUsable)?.focus({ preventScroll: true });
}

/** Marks a part that scrolls. When no control takes the focus the last of these does, so that keys scroll it. */
export const SCROLLER = { tabindex: -1, "data-scroller": true };

export const hasFocusedControl = () => !document.activeElement?.matches("body, [data-scroller]");

export const isDialogOpen = () => document.querySelector("dialog[open]") !== null;

/** @param {HTMLElement} control */
export function isUsable(control) {
  return control.getClientRects().length > 0 && !control.matches(":disabled") && !control.closest("[inert]");
}

/**
 * @template {HTMLElement | SVGElement} Built
 * @param {Built} element
 * @param {string | Attributes} attributes
 * @param {Child[]} children
 */
function build(element, attributes, children) {
  const entries = Object.entries(typeof attributes === "string" ? { class: attributes } : attributes);
  for (const [name, value] of entries) {
    if (value === false || value === null || value === undefined) continue;
    if (typeof value === "function") element.addEventListener(name.slice("on".length), value);
    else if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  fill(element, ...children);
  return element;
}

/**
 * Tells a screen reader what has just changed on a board.
 * @param {string} text
 */
export function announce(text) {
  // A new node each time, so that the same words twice are spoken twice.
  document.getElementById("announcer")?.replaceChildren(text);
}
