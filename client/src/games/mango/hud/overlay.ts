import { Vector3 } from 'three';
import { hasGum, isIced, isShielded, isUnder, isUp } from '#shared/games/mango/status.ts';
import { badgeOf, PALETTE } from '../../../palette.ts';
import { isMotionReduced } from '../../../settings.ts';
import { ICE, SHMOLLUX_COLOURS } from '../art/colours.ts';
import { ITEM_LOOKS } from '../art/item-models.ts';
import type { Creature } from '../scene/creatures.ts';
import type { Shot } from '../scene/shot.ts';
import { distanceBetween, trace } from '../scene/sight.ts';
import type { Threat } from '../scene/threats.ts';
import type { Viewpoint } from '../scene/viewpoint.ts';
import { wordPoints } from '../words.ts';

const ARCS = 3;
/** How far from the middle of the screen an arc sits. On a tall screen it keeps clear of the HUD. */
const ARC_ORBIT = { across: '44vw', down: 'min(38vh, 44vw)' };
const TAG = { height: 0.74, withGum: 0.9, range: 10, rangeInMurk: 3 };
const POP_MS = 900;

function add(parent: Element, className: string): HTMLElement {
  return parent.appendChild(Object.assign(document.createElement('div'), { className }));
}

/** The colour round the edge of the screen, which says what state the player is in. */
function auraOf({ frame: { view }, me }: Shot): string {
  if (view.state.ending) return '';
  if (!isUp(me)) return PALETTE.danger;
  if (isIced(view, me) || isUnder(me, 'freeze')) return ICE;
  if (me.lives === 0) return SHMOLLUX_COLOURS.chaser;
  if (hasGum(me, view.now)) return ITEM_LOOKS.shmixGum.colour;
  return isShielded(me, view.now) ? ITEM_LOOKS.shield.colour : '';
}

/** The parts of the HUD that move with every frame, and so are kept out of React. */
export class Overlay {
  private readonly root: HTMLElement;
  private readonly aura: HTMLElement;
  private readonly arcs: HTMLElement[];
  private readonly tags = new Map<number, HTMLElement>();
  private readonly point = new Vector3();

  constructor(surface: HTMLElement) {
    this.root = add(surface, 'mango-overlay');
    this.aura = add(this.root, 'mango-aura');
    this.arcs = Array.from({ length: ARCS }, () => add(this.root, 'mango-arc'));
  }

  draw(shot: Shot, viewpoint: Viewpoint, creatures: readonly Creature[], threats: readonly Threat[]): void {
    const aura = auraOf(shot);
    this.aura.hidden = aura === '';
    this.aura.style.color = aura;
    for (const [index, arc] of this.arcs.entries()) {
      const threat = shot.frame.view.state.ending ? undefined : threats[index];
      arc.hidden = !threat;
      if (!threat) continue;
      const bearing = viewpoint.isUpsideDown ? -threat.bearing : threat.bearing;
      arc.style.translate = `calc(${Math.sin(bearing)} * ${ARC_ORBIT.across}) calc(${-Math.cos(bearing)} * ${ARC_ORBIT.down})`;
      arc.style.rotate = `${bearing}rad`;
      arc.style.opacity = String(0.45 + threat.nearness);
    }
    for (const tag of this.tags.values()) tag.hidden = true;
    for (const creature of creatures) this.drawTag(shot, viewpoint, creature);
  }

  /** Points won or lost rise from the lower middle of the screen. */
  pop(points: number): void {
    const pop = add(this.root, 'mango-pop');
    pop.textContent = wordPoints(points);
    pop.style.color = points > 0 ? PALETTE.action : PALETTE.danger;
    pop.style.marginLeft = `${(this.root.querySelectorAll('.mango-pop').length % 3) * 72 - 72}px`;
    const rise = isMotionReduced() ? '0 0' : '0 -64px';
    pop.animate(
      [
        { opacity: 1, offset: 0.6 },
        { opacity: 0, translate: rise },
      ],
      POP_MS,
    ).onfinish = () => pop.remove();
  }

  dispose(): void {
    this.root.remove();
  }

  private drawTag({ frame, eye, me }: Shot, { camera }: Viewpoint, creature: Creature): void {
    const { seat, x, z } = creature;
    const occupant = seat === null ? undefined : frame.occupants[seat];
    const range = isUnder(me, 'deepFog') || isUnder(me, 'night') ? TAG.rangeInMurk : TAG.range;
    if (seat === null || !occupant || distanceBetween(creature, eye) > range) return;
    const point = this.point
      .set(x, creature.hasGum || creature.shape !== 'shmixman' ? TAG.withGum : TAG.height, z)
      .project(camera);
    if (Math.abs(point.z) > 1 || !trace(frame.view.stage.grid, eye, creature)) return;

    const tag = this.tags.get(seat) ?? add(this.root, 'mango-tag');
    if (tag.textContent !== occupant.name) {
      const { colour, path } = badgeOf(occupant.badge);
      tag.textContent = occupant.name;
      tag.style.setProperty('--badge', `path("${path}")`);
      tag.style.setProperty('--seat', colour);
    }
    this.tags.set(seat, tag);
    tag.hidden = false;
    tag.dataset.stance = creature.isDangerous ? 'dangerous' : creature.isEdible ? 'edible' : '';
    tag.style.translate = `calc(${point.x * 50}vw - 50%) calc(${-point.y * 50}vh - 100%)`;
  }
}
