import { clamp } from '#shared/engine/fixed.ts';
import { isOnStage } from '#shared/games/worminator/queries.ts';
import { badgeOf } from '../../../palette.ts';
import type { Point } from '../../contract.ts';
import { badgeIn, inPixels, type Moment, placeOf } from './moment.ts';

const HEAD_ROOM_PIXELS = 46;
/** In CSS pixels: how far inside the screen a tag stays. */
const EDGE = { across: 64, above: 96, below: 28 };

/** In CSS pixels: how far a tag moves to keep clear of another. */
const ROOM = { across: 80, name: 20, arrow: 48 };

/** The HUD's list of teammates, at the top right. */
const TEAM_LIST = { width: 280, rowHeight: 48 };

interface Tag {
  key: string;
  name: string;
  badge: number;
  /** In the level's pixels. */
  at: Point;
  kind: 'friend' | 'fallen' | 'mark' | 'ghost';
}

function tagsOf(moment: Moment): Tag[] {
  const tags: Tag[] = [];
  const overHead = ({ x, y }: Point) => ({ x, y: y - HEAD_ROOM_PIXELS });
  for (const hero of moment.view.state.heroes.filter(isOnStage)) {
    const who = { name: moment.occupants[hero.seat]?.name ?? '', badge: badgeIn(moment, hero.seat) };
    if (hero.mark) tags.push({ ...who, key: `mark${hero.seat}`, kind: 'mark', at: overHead(inPixels(hero.mark)) });
    if (hero.seat === moment.seat) continue;
    const kind = hero.status === 'down' ? 'fallen' : 'friend';
    tags.push({ ...who, key: `seat${hero.seat}`, kind, at: overHead(placeOf(moment, hero.seat, hero)) });
  }
  const { ghost } = moment;
  const shade = ghost?.view.state.heroes[ghost.seat];
  if (ghost && shade?.status === 'playing') {
    tags.push({
      key: 'ghost',
      name: ghost.name,
      badge: 0,
      kind: 'ghost',
      at: overHead(placeOf(ghost, ghost.seat, shade)),
    });
  }
  return tags;
}

/**
 * Names over teammates and their marks, which turn into arrows at the screen's edge. They are page text, as a name
 * may be in any script, and are moved by hand, as React must not render each frame.
 */
export class Tags {
  private readonly root = Object.assign(document.createElement('div'), { className: 'worm-tags' });
  private readonly shown = new Map<string, HTMLElement>();

  constructor(surface: HTMLElement) {
    surface.append(this.root);
  }

  /** `zoom` is CSS pixels to one of the art's. */
  show(moment: Moment, zoom: number): void {
    const { sight, coveredBelow } = moment;
    const stale = new Set(this.shown.keys());
    const taken: Point[] = [];
    for (const tag of tagsOf(moment)) {
      const key = `${tag.key} ${tag.kind} ${tag.badge} ${tag.name}`;
      stale.delete(key);
      const element = this.shown.get(key) ?? this.create(key, tag);
      const [x, y] = [(tag.at.x - sight.left) * zoom, (tag.at.y - sight.top) * zoom];
      const [width, height] = [sight.width * zoom, (sight.height - coveredBelow) * zoom];
      const isAway = x < 0 || x > width || y < -HEAD_ROOM_PIXELS * zoom || y > height;
      const heldX = isAway ? clamp(x, EDGE.across, width - EDGE.across) : x;
      const ceiling =
        EDGE.above + (heldX > width - TEAM_LIST.width ? moment.occupants.length * TEAM_LIST.rowHeight : 0);
      let heldY = isAway ? clamp(y, Math.min(ceiling, height / 2), height - EDGE.below) : y;
      const spacing = isAway ? (heldY < height / 2 ? -1 : 1) * ROOM.arrow : ROOM.name;
      const overlaps = (other: Point) =>
        Math.abs(other.x - heldX) < ROOM.across && Math.abs(other.y - heldY) < Math.abs(spacing);
      while (taken.some(overlaps)) heldY -= spacing / 4;
      taken.push({ x: heldX, y: heldY });
      element.classList.toggle('away', isAway);
      element.style.translate = `${Math.round(heldX)}px ${Math.round(heldY)}px`;
      if (isAway) element.style.setProperty('--bearing', `${Math.atan2(y - heldY, x - heldX).toFixed(2)}rad`);
    }
    for (const key of stale) {
      this.shown.get(key)?.remove();
      this.shown.delete(key);
    }
  }

  dispose(): void {
    this.root.remove();
  }

  private create(key: string, { name, badge, kind }: Tag): HTMLElement {
    const element = Object.assign(document.createElement('div'), { className: `worm-tag ${kind}` });
    const { colour, path } = badgeOf(badge);
    element.style.setProperty('--seat', colour);
    element.style.setProperty('--shape', `path("${path}")`);
    const textContent = kind === 'mark' ? `${name}: here!` : name;
    element.append(
      document.createElement('i'),
      Object.assign(document.createElement('span'), { className: 'clipped', textContent }),
    );
    this.shown.set(key, this.root.appendChild(element));
    return element;
  }
}
