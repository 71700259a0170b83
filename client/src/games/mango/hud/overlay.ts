import { Vector3 } from 'three';
import { hasGum, isIced, isPostOpen, isShielded, isUnder, isUp } from '#shared/games/mango/status.ts';
import { badgeOf, PALETTE } from '../../../palette.ts';
import { isMotionReduced } from '../../../settings.ts';
import { addDiv } from '../../../ui/elements.ts';
import { ICE } from '../art/colours.ts';
import { ITEM_LOOKS } from '../art/item-models.ts';
import type { Creature } from '../scene/creatures.ts';
import { bearingOf, type Shot } from '../scene/shot.ts';
import { distanceBetween, type FloorPoint, middleOf, trace } from '../scene/sight.ts';
import { type Threat, wayTo } from '../scene/threats.ts';
import type { Viewpoint } from '../scene/viewpoint.ts';
import { VIEWS } from '../scene/views.ts';
import { Jaws } from './jaws.ts';
import './overlay.css';

const ARCS = 3;
/** How far from the middle an arc sits, as a share of the screen. On a tall screen it keeps clear of the HUD. */
const ARC_ORBIT = { threat: 0.44, post: 0.3 };
/** In squares. A name is above the head, and above whatever is on that. */
const TAG = { height: 0.78, overTall: 1, range: 10, rangeInMurk: 3 };
/** Points that come close together take turns on three lines, so that they do not cover each other. */
const POP = { ms: 1000, lines: 3 };
/** The mark of a touch outlasts the wait for the server's word on most lines. */
const TOUCH_MS = 350;

/** What the overlay marks in one frame. */
interface Marked {
  creatures: readonly Creature[];
  threats: readonly Threat[];
  /** The player sees less than their view would show. */
  isMurky: boolean;
  hasFallen: boolean;
}

/** Touches the page only if that changes something. */
function show(element: HTMLElement, isShown: boolean): void {
  element.toggleAttribute('hidden', !isShown);
}

/** The colour round the edge of the screen, which says what state the player is in. */
function auraOf({ frame: { view }, me }: Shot, hasFallen: boolean): string {
  if (view.state.ending || !me.isPresent) return '';
  if (!isUp(me)) return hasFallen ? PALETTE.danger : '';
  if (isIced(view, me) || isUnder(me, 'freeze')) return ICE;
  if (hasGum(me, view.now)) return ITEM_LOOKS.shmixGum.colour;
  return isShielded(me, view.now) ? ITEM_LOOKS.shield.colour : '';
}

/** The parts of one player's HUD that move with every frame, and so are kept out of React. */
export class Overlay {
  readonly jaws: Jaws;
  private readonly root: HTMLElement;
  private readonly viewpoint: Viewpoint;
  private readonly aura: HTMLElement;
  private readonly touch: HTMLElement;
  private readonly arcs: HTMLElement[];
  private readonly wayToPost: HTMLElement;
  private readonly tags = new Map<number, HTMLElement>();
  private readonly point = new Vector3();
  private size = { width: 0, height: 0 };
  private auraColour = '';

  constructor(pane: HTMLElement, viewpoint: Viewpoint) {
    this.viewpoint = viewpoint;
    this.root = addDiv(pane, 'mango-overlay');
    this.aura = addDiv(this.root, 'mango-aura');
    this.jaws = new Jaws(this.root);
    this.touch = addDiv(this.root, 'mango-touch');
    this.arcs = Array.from({ length: ARCS }, () => addDiv(this.root, 'mango-arc'));
    this.wayToPost = addDiv(this.root, 'mango-arc to-post');
  }

  /** In CSS pixels. */
  resize(width: number, height: number): void {
    this.size = { width, height };
  }

  draw(shot: Shot, { creatures, threats, isMurky, hasFallen }: Marked): void {
    const { frame, me, view } = shot;
    const aura = auraOf(shot, hasFallen);
    show(this.aura, aura !== '');
    if (aura !== this.auraColour) this.aura.style.color = this.auraColour = aura;
    this.jaws.show(view === 'firstPerson' && me.lives === 0 && isUp(me));
    // From above, in clear air, the danger itself is in the picture.
    const warnings = frame.view.state.ending || (view === 'above' && !isMurky) ? [] : threats;
    this.arcs.forEach((arc, index) => {
      const threat = warnings[index];
      show(arc, threat !== undefined);
      if (threat) this.drawArc(arc, threat.bearing, ARC_ORBIT.threat, 0.6 + threat.nearness);
    });
    this.pointToPost(shot);
    const tagged = creatures.filter((creature) => this.drawTag(shot, creature, isMurky)).map(({ seat }) => seat);
    for (const [seat, tag] of this.tags) show(tag, tagged.includes(seat));
  }

  /** Points won or lost rise from the player. `emphasis` makes them larger. */
  pop(shot: Shot, text: string, colour: string, emphasis = 1): void {
    const line = this.root.querySelectorAll('.mango-pop').length % POP.lines;
    const pop = Object.assign(addDiv(this.root, 'mango-pop'), { textContent: text });
    Object.assign(pop.style, { color: colour, marginTop: `${line * 0.8}em` });
    pop.style.setProperty('--emphasis', String(emphasis));
    this.placeAtPlayer(pop, shot);
    const rise = isMotionReduced() ? '-50% 0' : '-50% -1em';
    const keyframes = [
      { opacity: 1, offset: 0.6 },
      { opacity: 0, translate: rise },
    ];
    pop.animate(keyframes, POP.ms).onfinish = () => pop.remove();
  }

  /** A ring says that the player has touched something, and not how that turned out. */
  markTouch(shot: Shot): void {
    this.placeAtPlayer(this.touch, shot);
    this.touch.animate([{ opacity: 1 }, { opacity: 1, offset: 0.4 }, { opacity: 0 }], TOUCH_MS);
  }

  /** In the first person, the player is the middle of the screen. */
  private placeAtPlayer(element: HTMLElement, { view, eye }: Shot): void {
    if (view === 'firstPerson') element.style.transform = '';
    else this.placeAt(element, eye, 0);
  }

  /** Says whether the point is in the picture. */
  private placeAt({ style }: HTMLElement, { x, z }: FloorPoint, height: number): boolean {
    const point = this.point.set(x, height, z).project(this.viewpoint.camera);
    const [right, down] = [(point.x * this.size.width) / 2, (-point.y * this.size.height) / 2];
    style.transform = `translate(${Math.round(right)}px, ${Math.round(down)}px)`;
    return Math.max(Math.abs(point.x), Math.abs(point.y), Math.abs(point.z)) <= 1;
  }

  private drawArc({ style }: HTMLElement, bearing: number, orbit: number, opacity: number): void {
    const { width, height } = this.size;
    const x = Math.sin(bearing) * width * orbit;
    const y = -Math.cos(bearing) * Math.min(width, height) * orbit;
    style.transform = `translate(${Math.round(x)}px, ${Math.round(y)}px) rotate(${bearing.toFixed(2)}rad)`;
    style.opacity = opacity.toFixed(1);
  }

  private pointToPost(shot: Shot): void {
    const { frame, me } = shot;
    const { stage, state } = frame.view;
    const hasErrand = stage.isVersus ? me.load > 0 : isPostOpen(frame.view);
    const isShown =
      hasErrand && isUp(me) && !state.ending && !isUnder(me, 'malusMap') && !this.viewpoint.showsWholeMaze;
    show(this.wayToPost, isShown && stage.post !== null);
    if (!isShown || stage.post === null) return;
    this.drawArc(this.wayToPost, bearingOf(shot, wayTo(shot, middleOf(stage.grid, stage.post))), ARC_ORBIT.post, 1);
  }

  /** Says whether the creature has a name to show. */
  private drawTag({ frame, eye, view }: Shot, creature: Creature, isMurky: boolean): boolean {
    const { seat } = creature;
    const occupant = seat === null || creature.isMe ? undefined : frame.occupants[seat];
    const range = isMurky ? TAG.rangeInMurk : view === 'above' ? Number.POSITIVE_INFINITY : TAG.range;
    if (seat === null || !occupant || distanceBetween(creature, eye) > range) return false;
    if (view === 'firstPerson' && !trace(frame.view.stage, eye, creature)) return false;

    const tag = this.tags.get(seat) ?? addDiv(this.root, 'mango-tag');
    if (tag.textContent !== occupant.name) {
      const { colour, path } = badgeOf(occupant.badge);
      tag.replaceChildren(Object.assign(document.createElement('span'), { textContent: occupant.name }));
      tag.style.setProperty('--badge', `path("${path}")`);
      tag.style.setProperty('--seat', colour);
    }
    this.tags.set(seat, tag);
    const stance = creature.isDangerous ? 'dangerous' : creature.isEdible ? 'edible' : '';
    if (tag.dataset.stance !== stance) tag.dataset.stance = stance;
    const isTall = creature.hasGum || creature.hasBounty || creature.shape !== 'shmixman';
    const { actorSize, lean } = VIEWS[view];
    const height = (isTall ? TAG.overTall : TAG.height) * actorSize;
    const isInPicture = this.placeAt(tag, { x: creature.x, z: creature.z - lean * height * 0.6 }, height);
    // Towards a side of the picture, a name slides inwards, so that it is not cut off.
    tag.style.translate = `${Math.round(-50 - 50 * this.point.x ** 3)}% -100%`;
    return isInPicture;
  }
}
