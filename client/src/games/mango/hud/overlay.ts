import { Vector3 } from 'three';
import { hasGum, isIced, isShielded, isUnder, isUp } from '#shared/games/mango/status.ts';
import { badgeOf, PALETTE } from '../../../palette.ts';
import { isMotionReduced } from '../../../settings.ts';
import { addDiv } from '../../../ui/elements.ts';
import { ICE } from '../art/colours.ts';
import { ITEM_LOOKS } from '../art/item-models.ts';
import type { Creature } from '../scene/creatures.ts';
import type { Shot } from '../scene/shot.ts';
import { distanceBetween, trace } from '../scene/sight.ts';
import type { Threat } from '../scene/threats.ts';
import type { Viewpoint } from '../scene/viewpoint.ts';
import { wordPoints } from '../words.ts';
import './overlay.css';

const ARCS = 3;
/** How far from the middle an arc sits, as a share of the screen. On a tall screen it keeps clear of the HUD. */
const ARC_ORBIT = 0.44;
const TAG = { height: 0.74, withGum: 0.9, range: 10, rangeInMurk: 3 };
/** Points that come close together take turns in three lanes, so that they do not cover each other. */
const POP = { ms: 900, lanes: 3, lanePixels: 72 };
/** The mark of a touch outlasts the wait for the server's word on most lines. */
const TOUCH_MS = 350;

/** Touches the page only if that changes something. */
function show(element: HTMLElement, isShown: boolean): void {
  element.toggleAttribute('hidden', !isShown);
}

/** The colour round the edge of the screen, which says what state the player is in. */
function auraOf({ frame: { view }, me }: Shot): string {
  if (view.state.ending || !me.isPresent) return '';
  if (!isUp(me)) return PALETTE.danger;
  if (isIced(view, me) || isUnder(me, 'freeze')) return ICE;
  if (hasGum(me, view.now)) return ITEM_LOOKS.shmixGum.colour;
  return isShielded(me, view.now) ? ITEM_LOOKS.shield.colour : '';
}

/** The parts of the HUD that move with every frame, and so are kept out of React. */
export class Overlay {
  private readonly root: HTMLElement;
  private readonly aura: HTMLElement;
  private readonly touch: HTMLElement;
  private readonly arcs: HTMLElement[];
  private readonly tags = new Map<number, HTMLElement>();
  private readonly point = new Vector3();
  private size = { width: 0, height: 0 };
  private auraColour = '';

  constructor(surface: HTMLElement) {
    this.root = addDiv(surface, 'mango-overlay');
    this.aura = addDiv(this.root, 'mango-aura');
    this.touch = addDiv(this.root, 'mango-touch');
    this.arcs = Array.from({ length: ARCS }, () => addDiv(this.root, 'mango-arc'));
  }

  /** In CSS pixels. */
  resize(width: number, height: number): void {
    this.size = { width, height };
  }

  draw(shot: Shot, viewpoint: Viewpoint, creatures: readonly Creature[], threats: readonly Threat[]): void {
    const aura = auraOf(shot);
    show(this.aura, aura !== '');
    if (aura !== this.auraColour) this.aura.style.color = this.auraColour = aura;
    this.arcs.forEach((arc, index) => {
      const threat = shot.frame.view.state.ending ? undefined : threats[index];
      show(arc, threat !== undefined);
      if (threat) this.drawArc(arc, viewpoint.isUpsideDown ? -threat.bearing : threat.bearing, threat.nearness);
    });
    const tagged = creatures.filter((creature) => this.drawTag(shot, viewpoint, creature)).map(({ seat }) => seat);
    for (const [seat, tag] of this.tags) show(tag, tagged.includes(seat));
  }

  /** Points won or lost rise from the lower middle of the screen. */
  pop(points: number): void {
    const pop = addDiv(this.root, 'mango-pop');
    pop.textContent = wordPoints(points);
    pop.style.color = points > 0 ? PALETTE.action : PALETTE.danger;
    const lane = this.root.querySelectorAll('.mango-pop').length % POP.lanes;
    pop.style.marginLeft = `${(lane - 1) * POP.lanePixels}px`;
    const rise = isMotionReduced() ? '0 0' : '0 -64px';
    pop.animate(
      [
        { opacity: 1, offset: 0.6 },
        { opacity: 0, translate: rise },
      ],
      POP.ms,
    ).onfinish = () => pop.remove();
  }

  /** A ring in the middle of the screen says that the player has touched something, and not how that turned out. */
  markTouch(): void {
    const from = isMotionReduced() ? 1 : 0.6;
    this.touch.animate([{ opacity: 1, scale: from }, { opacity: 1, scale: 1, offset: 0.4 }, { opacity: 0 }], TOUCH_MS);
  }

  dispose(): void {
    this.root.remove();
  }

  private drawArc({ style }: HTMLElement, bearing: number, nearness: number): void {
    const { width, height } = this.size;
    const x = Math.sin(bearing) * width * ARC_ORBIT;
    const y = -Math.cos(bearing) * Math.min(width, height) * ARC_ORBIT;
    style.transform = `translate(${Math.round(x)}px, ${Math.round(y)}px) rotate(${bearing.toFixed(2)}rad)`;
    style.opacity = (0.6 + nearness).toFixed(1);
  }

  /** Says whether the creature has a name to show. */
  private drawTag({ frame, eye, me }: Shot, { camera }: Viewpoint, creature: Creature): boolean {
    const { seat, x, z } = creature;
    const occupant = seat === null ? undefined : frame.occupants[seat];
    const range = isUnder(me, 'deepFog') || isUnder(me, 'night') ? TAG.rangeInMurk : TAG.range;
    if (seat === null || !occupant || distanceBetween(creature, eye) > range) return false;
    const point = this.point
      .set(x, creature.hasGum || creature.shape !== 'shmixman' ? TAG.withGum : TAG.height, z)
      .project(camera);
    if (Math.abs(point.z) > 1 || !trace(frame.view.stage.grid, eye, creature)) return false;

    const tag = this.tags.get(seat) ?? addDiv(this.root, 'mango-tag');
    if (tag.textContent !== occupant.name) {
      const { colour, path } = badgeOf(occupant.badge);
      tag.textContent = occupant.name;
      tag.style.setProperty('--badge', `path("${path}")`);
      tag.style.setProperty('--seat', colour);
    }
    this.tags.set(seat, tag);
    const stance = creature.isDangerous ? 'dangerous' : creature.isEdible ? 'edible' : '';
    if (tag.dataset.stance !== stance) tag.dataset.stance = stance;
    const { width, height } = this.size;
    tag.style.transform = `translate(${Math.round((point.x * width) / 2)}px, ${Math.round((-point.y * height) / 2)}px)`;
    return true;
  }
}
