import { clamp } from '#shared/engine/fixed.ts';
import { isInLevel } from '#shared/games/worminator/queries.ts';
import { badgeOf } from '../../../palette.ts';
import type { Point } from '../../contract.ts';
import type { Area } from '../art/surface.ts';
import { badgeIn, inPixels, isAtThisScreen, type Moment, positionOf } from './moment.ts';

const HEAD_ROOM_PIXELS = 46;
/** In CSS pixels: how far inside the screen a tag stays. */
const EDGE = { across: 64, above: 96, below: 28 };

/** In CSS pixels: how far a tag moves to keep clear of another. */
const ROOM = { across: 80, badge: 24, name: 24, arrow: 48 };

/** The HUD's list of teammates, at the top right. A long one is set closer, and is no taller than a short one. */
const TEAM_LIST = { width: 280, rowHeight: 48, mostRows: 4 };

/** With more heroes than this, a friend who is up has only their badge overhead, or names would hide the fight. */
const MOST_NAMED = 4;

const BEARING_STEP = Math.PI / 12;

interface Tag {
  name: string;
  badge: number;
  /** In the level's pixels. */
  at: Point;
  kind: 'friend' | 'badge' | 'fallen' | 'mark' | 'ghost';
}

const overHead = ({ x, y }: Point) => ({ x, y: y - HEAD_ROOM_PIXELS });

const onScreen = ({ x, y }: Point, { sight }: Moment, zoom: number) => ({
  x: (x - sight.left) * zoom,
  y: (y - sight.top) * zoom,
});

function tagsOf(moment: Moment): Tag[] {
  const tags: Tag[] = [];
  const heroes = moment.view.state.heroes.filter(isInLevel);
  for (const hero of heroes) {
    const [name, badge] = [moment.occupants[hero.seat]?.name ?? '', badgeIn(moment, hero.seat)];
    if (hero.mark) tags.push({ name, badge, kind: 'mark', at: overHead(inPixels(hero.mark)) });
    if (hero.seat === moment.seat && moment.locals.length < 2) continue;
    const kind =
      hero.status === 'down'
        ? 'fallen'
        : heroes.length > MOST_NAMED && !isAtThisScreen(moment, hero.seat)
          ? 'badge'
          : 'friend';
    tags.push({ name, badge, kind, at: overHead(positionOf(moment, hero.seat, hero)) });
  }
  const { ghost } = moment;
  const shade = ghost?.view.state.heroes[ghost.seat];
  if (ghost && shade?.status === 'playing') {
    tags.push({
      name: ghost.name,
      badge: 0,
      kind: 'ghost',
      at: overHead(positionOf(ghost, ghost.seat, shade)),
    });
  }
  return tags;
}

/** A tag's element, and what was last written to it, as a write costs a layout even if it changes nothing. */
interface Shown {
  element: HTMLElement;
  tag: Tag;
  placing: Placing | null;
}

/** In CSS pixels. A tag for something off screen has a `bearing`, in radians, for its arrow. */
interface Placing extends Point {
  bearing: number | null;
}

const looksAlike = (a: Tag, b: Tag) => a.kind === b.kind && a.badge === b.badge && a.name === b.name;

function placingOf({ at, kind }: Tag, moment: Moment, zoom: number, taken: Point[]): Placing {
  const { sight, coveredAbove, coveredBelow, occupants } = moment;
  const { x, y } = onScreen(at, moment, zoom);
  const [width, height] = [sight.width * zoom, (sight.height - coveredBelow) * zoom];
  const isAway = x < 0 || x > width || y < (coveredAbove - HEAD_ROOM_PIXELS) * zoom || y > height;
  const heldX = isAway ? clamp(x, EDGE.across, width - EDGE.across) : x;
  const ceiling =
    EDGE.above +
    (heldX > width - TEAM_LIST.width ? Math.min(occupants.length, TEAM_LIST.mostRows) * TEAM_LIST.rowHeight : 0);
  let heldY = isAway ? clamp(y, Math.min(ceiling, height / 2), height - EDGE.below) : y;
  const spacing = isAway ? (heldY < height / 2 ? -1 : 1) * ROOM.arrow : ROOM.name;
  const across = kind === 'badge' ? ROOM.badge : ROOM.across;
  const overlaps = (other: Point) =>
    Math.abs(other.x - heldX) < across && Math.abs(other.y - heldY) < Math.abs(spacing);
  // Badges in view may overlap, as their heroes do. A tower of them would point at nobody.
  while ((isAway || kind !== 'badge') && taken.some(overlaps)) heldY -= spacing / 4;
  const bearing = Math.round(Math.atan2(y - heldY, x - heldX) / BEARING_STEP) * BEARING_STEP;
  return { x: Math.round(heldX), y: Math.round(heldY), bearing: isAway ? bearing : null };
}

function elementFor({ name, badge, kind }: Tag): HTMLElement {
  const element = Object.assign(document.createElement('div'), { className: `worm-tag ${kind}` });
  const { colour, path } = badgeOf(badge);
  element.style.setProperty('--seat', colour);
  element.style.setProperty('--shape', `path("${path}")`);
  const textContent = kind === 'mark' ? `${name}: here!` : name;
  element.append(
    document.createElement('i'),
    Object.assign(document.createElement('span'), { className: 'clipped', textContent }),
  );
  return element;
}

function move(shown: Shown, next: Placing): void {
  const { element, placing: last } = shown;
  shown.placing = next;
  if (next.x !== last?.x || next.y !== last.y) element.style.translate = `${next.x}px ${next.y}px`;
  if (next.bearing === last?.bearing) return;
  element.classList.toggle('away', next.bearing !== null);
  element.style.setProperty('--bearing', `${next.bearing ?? 0}rad`);
}

/**
 * Names over teammates and their marks, which turn into arrows at the screen's edge. They are page text, as a name
 * may be in any script, and are moved by hand, as React must not render each frame.
 */
export class Tags {
  private readonly root = Object.assign(document.createElement('div'), { className: 'worm-tags' });
  private readonly shown: Shown[] = [];
  private style = '';

  constructor(surface: HTMLElement) {
    surface.append(this.root);
  }

  /** Keeps the tags within a part of the screen, given in device pixels. One player's pane is framed in their colour. */
  confine({ left, top, width, height }: Area, pixelRatio: number, badge: number | null): void {
    const sides = Object.entries({ left, top, width, height });
    const place = sides.map(([side, pixels]) => `${side}: ${pixels / pixelRatio}px`).join(';');
    const style = badge === null ? place : `${place}; --pane: ${badgeOf(badge).colour}`;
    if (style === this.style) return;
    this.style = this.root.style.cssText = style;
    this.root.classList.toggle('pane', badge !== null);
  }

  /** `zoom` is CSS pixels to one of the art's. The automap has its own dots for the team. */
  show(moment: Moment, zoom: number, isMapShown: boolean): void {
    const tags = isMapShown ? [] : tagsOf(moment);
    const own = moment.locals.length < 2 && moment.view.state.heroes[moment.seat];
    // The player's own pointer comes first.
    const taken = own ? [onScreen(overHead(positionOf(moment, own.seat, own)), moment, zoom)] : [];
    for (const [index, tag] of tags.entries()) {
      let shown = this.shown[index];
      if (!shown || !looksAlike(shown.tag, tag)) {
        shown?.element.remove();
        shown = { element: this.root.appendChild(elementFor(tag)), tag, placing: null };
        this.shown[index] = shown;
      }
      const placing = placingOf(tag, moment, zoom, taken);
      taken.push(placing);
      move(shown, placing);
    }
    for (const { element } of this.shown.splice(tags.length)) element.remove();
  }

  dispose(): void {
    this.root.remove();
  }
}
