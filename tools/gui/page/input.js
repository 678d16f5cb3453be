// Ways of taking clicks and keys that several parts of the page share.

import { button } from "./dom.js";

const CLICK_PIXELS = 10;

/**
 * For clicks in a list that may change or scroll between press and release: what was under the
 * pointer at the press is what counts. The focus stays where it was.
 * @param {HTMLElement} list
 * @param {(button: HTMLButtonElement) => (() => unknown) | undefined} actionOf
 */
export function onPick(list, actionOf) {
  /** @type {{x: number, y: number, action?: () => unknown} | null} */
  let press = null;
  /** @param {Event} event */
  function actionAt({ target }) {
    const button = target instanceof Element && target.closest("button");
    return button ? actionOf(button) : undefined;
  }
  list.addEventListener("pointerdown", (event) => {
    if (event.button === 0) press = { x: event.clientX, y: event.clientY, action: actionAt(event) };
  });
  list.addEventListener("mousedown", (event) => actionAt(event) && event.preventDefault());
  list.addEventListener("click", (event) => event.detail === 0 && actionAt(event)?.());
  document.addEventListener("pointercancel", () => (press = null));
  document.addEventListener("pointerup", ({ clientX, clientY }) => {
    const released = press;
    press = null;
    if (released && Math.hypot(clientX - released.x, clientY - released.y) < CLICK_PIXELS)
      released.action?.();
  });
}

/**
 * Lets the arrow keys, Home and End move the focus among the controls of a list.
 * @param {HTMLElement} list
 * @param {string} rows A selector for its rows.
 */
export function arrowKeys(list, rows) {
  list.addEventListener("keydown", (event) => {
    const grid = [list, ...list.querySelectorAll(rows)]
      .filter((row) => row.matches(rows))
      .map((row) => [...row.querySelectorAll("button")].filter(({ offsetWidth }) => offsetWidth))
      .filter((row) => row.length > 0);
    const y = grid.findIndex((row) => row.some((button) => button === event.target));
    const x = grid[y]?.findIndex((button) => button === event.target);
    const target = {
      ArrowUp: [y - 1, 0],
      ArrowDown: [y + 1, 0],
      ArrowLeft: [y, x - 1],
      ArrowRight: [y, x + 1],
      Home: [0, 0],
      End: [grid.length - 1, 0],
    }[event.key];
    if (!target || y < 0) return;
    event.preventDefault();
    event.stopPropagation();
    grid[target[0]]?.[target[1]]?.focus();
  });
}

/**
 * A button that is `disabled` drops the focus, so ours only say that they are.
 * @param {HTMLElement} control
 * @param {unknown} enabled
 */
export function enable(control, enabled) {
  control.setAttribute("aria-disabled", String(!enabled));
}

/**
 * @param {Record<string, () => unknown>} actions By the id of their button.
 */
export function onClicks(actions) {
  for (const [id, action] of Object.entries(actions)) {
    const control = button(id);
    control.addEventListener(
      "click",
      () => control.getAttribute("aria-disabled") === "true" || action(),
    );
  }
}

/**
 * Gives a function to call after each change. If that took away the control with the focus, the
 * focus goes to `fallback` and not back to the top of the page.
 * @param {HTMLElement} fallback
 */
export function focusKeeper(fallback) {
  /** @type {EventTarget | null} */
  let last = null;
  document.addEventListener("focusin", ({ target }) => (last = target));
  return () => {
    if (!(last instanceof HTMLElement) || last.offsetWidth > 0) return;
    if (document.activeElement === last || document.activeElement === document.body)
      fallback.focus({ preventScroll: true });
  };
}
