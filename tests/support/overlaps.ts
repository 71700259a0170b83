import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { keepPicture } from './browser.ts';

/** What is left of small and large phones, upright and on their sides, inside a browser's own bars. */
export const PHONE_SIZES = [
  { width: 320, height: 568 },
  { width: 390, height: 720 },
  { width: 667, height: 331 },
  { width: 844, height: 340 },
] as const;

/**
 * Runs in a page, and names each control, text or picture that lies on another, or that is cut off where no scrolling
 * can show it. What is behind a modal dialog or a veil, or scrolls under a bar that stays in place, is no fault.
 */
export function findOverlaps(): string[] {
  /** Lines of text and borders may touch by this many pixels. */
  const SLACK = 3;
  const SMALLEST_CONTROL = 12;
  const CONTROLS = 'button, a[href], input, select, textarea, summary, [role=button], .touch-stick, .touch-button';
  const PICTURES = 'canvas, [role=img], img:not([alt=""])';
  type Box = { left: number; top: number; right: number; bottom: number };
  type Thing = { element: Element; name: string; box: Box; pinnedBy: Element | null; scrolls: boolean };

  const faults = new Set<string>();
  const things: Thing[] = [];
  const root =
    [...document.querySelectorAll('dialog:modal')].at(-1) ?? document.querySelector('.veil') ?? document.body;
  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  const common = (a: Box, b: Box) => ({
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const hasArea = ({ left, top, right, bottom }: Box) => right - left > SLACK && bottom - top > SLACK;
  const isShown = (element: Element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    !element.closest('[inert], [popover]');
  const nameOf = (element: Element, text = element.getAttribute('aria-label') ?? element.textContent) =>
    `"${text?.trim().slice(0, 30)}" (${element.localName}.${element.closest('[class]')?.getAttribute('class')})`;

  function add(element: Element, name: string, whole: Box, isText: boolean): void {
    let box = whole;
    let pinnedBy: Element | null = null;
    let isCut = false;
    const scrolls = { x: false, y: false };
    const clipTo = (frame: Box, scrollsX: boolean, scrollsY: boolean, excuse = false) => {
      scrolls.x ||= scrollsX;
      scrolls.y ||= scrollsY;
      const isCutX = !scrolls.x && (box.left < frame.left - SLACK || box.right > frame.right + SLACK);
      const isCutY = !scrolls.y && (box.top < frame.top - SLACK || box.bottom > frame.bottom + SLACK);
      isCut ||= !excuse && (isCutX || isCutY);
    };
    let isFixed = false;
    for (
      let holder: Element | null = element;
      holder && holder !== document.body && !isFixed;
      holder = holder.parentElement
    ) {
      const { overflowX, overflowY, position, textOverflow, clipPath, webkitLineClamp } = getComputedStyle(holder);
      const frame = holder.getBoundingClientRect();
      // This is how text is kept for screen readers alone.
      if (clipPath.startsWith('inset(50%') || (overflowX === 'hidden' && !hasArea(frame))) return;
      if ((isText || holder !== element) && overflowX !== 'visible') {
        const isShortened = textOverflow === 'ellipsis' || Number(webkitLineClamp) > 0;
        clipTo(frame, /auto|scroll/.test(overflowX), /auto|scroll/.test(overflowY), isShortened);
        box = common(box, frame);
      }
      isFixed = position === 'fixed';
      if (isFixed || position === 'sticky') pinnedBy ??= holder;
    }
    if (!hasArea(box)) return;
    clipTo(screen, false, !isFixed && document.documentElement.scrollHeight > innerHeight);
    if (isCut) faults.add(`${name} is cut off`);
    if (isText && element.closest(CONTROLS)) return;
    things.push({ element, name, box, pinnedBy, scrolls: scrolls.x || scrolls.y });
  }

  for (const element of root.querySelectorAll(`${CONTROLS}, ${PICTURES}`)) {
    const box = element.getBoundingClientRect();
    // A match's picture is there to have its HUD lie on it.
    if (!isShown(element) || element.matches('.game-surface > canvas')) continue;
    const isTooSmall =
      element.matches('input[type=range], button') && Math.min(box.width, box.height) < SMALLEST_CONTROL;
    if (isTooSmall) faults.add(`${nameOf(element)} is too small to use`);
    // A link in running text has a box for each of its lines.
    for (const part of element.getClientRects()) add(element, nameOf(element), part, false);
  }
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let text = walker.nextNode(); text; text = walker.nextNode()) {
    const element = text.parentElement;
    if (!element || !text.textContent?.trim() || !isShown(element)) continue;
    const range = document.createRange();
    range.selectNode(text);
    const size = Number.parseFloat(getComputedStyle(element).fontSize);
    for (const { left, top, right, bottom } of range.getClientRects()) {
      // A line's box is taller than its letters.
      const spare = Math.max(0, bottom - top - size * 0.75) / 2;
      add(element, nameOf(element, text.textContent), { left, right, top: top + spare, bottom: bottom - spare }, true);
    }
  }

  for (const [index, one] of things.entries()) {
    for (const other of things.slice(index + 1)) {
      if (!hasArea(common(one.box, other.box))) continue;
      const holds = (outer: Thing, inner: Thing) =>
        outer.element.contains(inner.element) ||
        (outer.element as HTMLInputElement).labels?.[0]?.contains(inner.element);
      const slidesUnder = (under: Thing, bar: Thing) =>
        under.scrolls && bar.pinnedBy && !bar.pinnedBy.contains(under.element);
      if (holds(one, other) || holds(other, one) || slidesUnder(one, other) || slidesUnder(other, one)) continue;
      faults.add(`${one.name} overlaps ${other.name}`);
    }
  }
  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth > clientWidth) faults.add('The page is wider than its window');
  return [...faults];
}

/** Waits for whatever is sliding or fading in, and then for the page to have drawn itself twice. */
export async function settle(page: Page): Promise<void> {
  await page.waitForFunction(() =>
    document
      .getAnimations()
      .every(({ playState, effect }) => playState !== 'running' || effect?.getTiming().iterations === Infinity),
  );
  await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
}

/** At every size of phone, nothing on the page lies on anything else or is cut off. `screen` names it in a failure. */
export async function expectFitOnPhones(page: Page, screen: string): Promise<void> {
  const original = page.viewportSize();
  for (const size of PHONE_SIZES) {
    await page.setViewportSize(size);
    await settle(page);
    await keepPicture(page, screen);
    expect.soft(await page.evaluate(findOverlaps), `${screen} at ${size.width}x${size.height}`).toEqual([]);
  }
  if (original) await page.setViewportSize(original);
}
