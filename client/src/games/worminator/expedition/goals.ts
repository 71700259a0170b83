// Draws each sector's goal in the world, and points to it from the edge of the view when it is out of sight.
import { clamp } from '#shared/engine/fixed.ts';
import { holdsFeet } from '#shared/games/worminator/box.ts';
import { blimpOf, blimpStatusOf, isFlooding, progressOf } from '#shared/games/worminator/expedition/goals.ts';
import { Tag } from '#shared/games/worminator/expedition/plan.ts';
import { type Trip, tripOf } from '#shared/games/worminator/expedition/sectors.ts';
import { isDone } from '#shared/games/worminator/marks.ts';
import type { View } from '#shared/games/worminator/state.ts';
import { SUBPIXELS, TILE } from '#shared/games/worminator/units.ts';
import { remember } from '../../../remember.ts';
import type { Point } from '../../contract.ts';
import { around } from '../art/circle.ts';
import * as C from '../art/colour.ts';
import { hazardBand } from '../art/emblems.ts';
import { labelSprite } from '../art/lettering.ts';
import { times, wrap } from '../art/lists.ts';
import { hash } from '../art/noise.ts';
import { sketch } from '../art/pen.ts';
import { isNear, type Surface } from '../art/surface.ts';
import { areaOf } from '../picture/objects.ts';
import { inPixels, type Moment, positionOf } from '../scene/moment.ts';
import { discSprite, glowSprite, ringSprite } from '../sprites/effects.ts';
import { cross, type Waypoint, waypointIcon } from './icons.ts';

/** `depth` is how far down the clear view it hangs: below the list of teammates, and above a phone's buttons. */
const POINTER = { radius: 11, inset: 22, depth: 0.45, tipReach: 14, bearings: 16 };
const FLOOD = { rowPixels: 2, swellPixels: 5, bubbles: 40, bubbleReach: 320 };
/** The dots that show where the blimp will fly. */
const TRACK = { dots: 14, gap: TILE };

const pylonSprite = remember((lamp: C.Colour) =>
  sketch((pen) => {
    pen.post(C.STEEL, -2, -26, 4, 24);
    hazardBand(pen, -5, -5, 10, 5);
    pen.ball(lamp, 0, -28, 3.5);
  }),
);

const blimpSprite = remember((frame: number) =>
  sketch((pen) => {
    for (const side of [-1, 1]) pen.shape(C.RED, -14, -12, -30, -12 + side * 13, -27, -12);
    for (const x of [-6, 8]) pen.limb(C.IRON[2], x, -4, x, 6, 0.7);
    pen.ball(C.BONE, 0, -12, 25, 11);
    for (const x of [-14, 12]) pen.band(C.RED, x, -24, 3, 24);
    cross(pen, C.TOXIC[1], 0, -12, 5);
    pen.box(C.TAN, -8, 4, 18, 9, 1);
    pen.dot(C.CYAN[3], 4, 6, 4, 3);
    pen.dot(C.STEEL[3], -11, frame ? 3 : 6, 2, frame ? 10 : 4);
  }),
);

const tipSprite = remember((bearing: number) =>
  sketch((pen) => pen.turned(bearing / POINTER.bearings, () => pen.shape(C.GOLD[2], -2, -5, 5, 0, -2, 5)), {
    reach: 10,
  }),
);

const pointOf = ({ stage }: View) => stage.tagged.get(Tag.Point)?.[0];

export function isPointHeld(view: View): boolean {
  const point = pointOf(view);
  return view.state.heroes.some((hero) => point && hero.status === 'playing' && holdsFeet(point, hero));
}

/** The feet of each target that is left, in pixels, with its height. One that is asleep is where the level put it. */
function quarriesIn(moment: Moment) {
  const { stage, state } = moment.view;
  const left = (stage.tagged.get(Tag.Quarry) ?? []).filter((quarry) => !isDone(state, quarry));
  return left.map((quarry) => {
    const actor = state.actors.find(({ id }) => id === quarry.id);
    return { ...positionOf(moment, quarry.id, actor ?? quarry), height: areaOf(quarry).height };
  });
}

function drawPoint(surface: Surface, { view, seconds }: Moment, trip: Trip): void {
  const point = pointOf(view);
  if (!point) return;
  const { left, top, width, height } = areaOf(point);
  const [floor, share, isHeld] = [top + height, progressOf(view, trip) / 100, isPointHeld(view)];
  const ramp = share >= 1 ? C.TOXIC : isHeld ? C.CYAN : C.GOLD;
  surface.fill(ramp[1], left, top, width, height, { opacity: 0.25, glows: true });
  surface.fill(ramp[1], left, floor - Math.round(height * share), width, Math.round(height * share), {
    opacity: 0.4,
    glows: true,
  });
  for (const line of times(isHeld && share < 1 ? 3 : 0)) {
    const rise = wrap(seconds / 2 + line / 3, 1);
    surface.fill(ramp[3], left, floor - rise * height, width, 1, { opacity: 0.6 * (1 - rise) });
  }
  surface.fill(ramp[3], left, floor - 2, width, 2);
  for (const x of [left, left + width]) {
    surface.fill(ramp[2], x - 1, top, 2, height, { opacity: 0.6 });
    surface.draw(pylonSprite(ramp[3]), x, floor);
  }
  const label = share >= 1 ? 'HELD!' : isHeld ? 'HOLD ON' : 'STAND HERE';
  surface.draw(labelSprite(label, ramp[3], 2), left + width / 2, top + 12);
}

function drawBlimp(surface: Surface, { view, seconds }: Moment, trip: Trip): void {
  const blimp = blimpOf(trip);
  if (!blimp) return;
  for (const dot of times(TRACK.dots)) {
    const { x, y } = inPixels(blimpOf(trip, (dot + 2) * TRACK.gap - (trip.journey.advance % TRACK.gap)) ?? blimp);
    surface.fill(C.GOLD[3], x - 1, y - 1, 2, 2, { opacity: 0.7 * (1 - dot / TRACK.dots) });
  }
  const { x, y } = inPixels(blimp);
  const status = blimpStatusOf(view, trip);
  const bob = Math.round(Math.sin(seconds * 2) * 1.5);
  surface.draw(blimpSprite(status === 'flying' ? Math.floor(seconds * 16) % 2 : 1), x, y + bob);
  if (status === 'waiting') surface.draw(labelSprite('WAITING', C.GOLD[3], 1), x, y - 27);
}

/** Its crest swells only backwards, so that whatever it touches is in it by the rules too. */
function drawFlood(surface: Surface, { sight, seconds }: Moment, { journey }: Trip): void {
  const front = journey.advance / SUBPIXELS;
  if (front < sight.left) return;
  const first = sight.top - wrap(sight.top, FLOOD.rowPixels);
  for (let y = first; y < sight.top + sight.height; y += FLOOD.rowPixels) {
    const swell = Math.sin(y / 13 + seconds * 4) + Math.sin(y / 31 - seconds * 2.5) + 2;
    const crest = Math.round(front - swell * FLOOD.swellPixels);
    surface.fill(C.TOXIC[0], sight.left, y, Math.max(0, crest - sight.left), FLOOD.rowPixels, { opacity: 0.72 });
    surface.fill(C.TOXIC[1], crest - 16, y, 12, FLOOD.rowPixels, { opacity: 0.7 });
    surface.fill(C.TOXIC[2], crest - 6, y, 4, FLOOD.rowPixels);
    surface.fill(C.TOXIC[3], crest - 2, y, 2, FLOOD.rowPixels);
  }
  for (const bubble of times(FLOOD.bubbles)) {
    const x = front - 28 - hash(bubble, 1) * FLOOD.bubbleReach;
    const y = sight.top + wrap(hash(bubble, 2) * 1000 - seconds * (20 + bubble) - sight.top, sight.height);
    surface.draw(ringSprite(2 + (bubble % 3)), x, y, { paint: C.TOXIC[2], opacity: 0.6 });
  }
}

function drawRelic(surface: Surface, { view: { stage } }: Moment, { journey }: Trip): void {
  const relic = stage.tagged.get(Tag.Relic)?.[0];
  if (!relic || journey.hasRelic) return;
  const { x, y } = inPixels(relic);
  surface.draw(glowSprite(40), x, y - 12, { paint: C.PURPLE[2], glows: true, opacity: 0.6 });
  surface.draw(labelSprite('RELIC', C.PURPLE[3], 1), x, y - 26);
}

/** What the sector's pointer leads to, in pixels. */
function destinationOf(moment: Moment, trip: Trip): { at: Point; icon: Waypoint } | null {
  const { view, sight } = moment;
  const { goal } = trip.sector;
  if (goal === 'exit' || goal === 'boss') return null;
  if (goal === 'flood') {
    const x = trip.journey.advance / SUBPIXELS;
    return x < sight.left ? { at: { x, y: sight.top + sight.height / 2 }, icon: goal } : null;
  }
  const isMet = progressOf(view, trip) >= 100;
  const place = isMet ? view.stage.tagged.get(Tag.WayOut)?.[0] : (pointOf(view) ?? blimpOf(trip));
  const at = place ? inPixels(place) : quarriesIn(moment)[0];
  return at ? { at, icon: isMet ? 'exit' : goal } : null;
}

function drawPointer(surface: Surface, moment: Moment, trip: Trip): void {
  const { sight, coveredAbove, coveredBelow } = moment;
  const destination = destinationOf(moment, trip);
  if (!destination || isNear(sight, destination.at.x, destination.at.y, 0)) return;
  const { at, icon } = destination;
  const [ceiling, floor] = [sight.top + coveredAbove, sight.top + sight.height - coveredBelow];
  const x = clamp(at.x, sight.left + POINTER.inset, sight.left + sight.width - POINTER.inset);
  const y = ceiling + (floor - ceiling) * POINTER.depth;
  const turns = Math.atan2(at.y - y, at.x - x) / (2 * Math.PI);
  const bearing = wrap(Math.round(turns * POINTER.bearings), POINTER.bearings);
  surface.draw(tipSprite(bearing), ...around(bearing / POINTER.bearings, POINTER.tipReach, x, y));
  surface.draw(discSprite(POINTER.radius), x, y, { paint: C.GOLD[2] });
  surface.draw(discSprite(POINTER.radius - 1), x, y, { paint: C.IRON[1] });
  surface.draw(waypointIcon(icon), x, y);
}

/** These stand behind the heroes and their enemies. */
export function drawGoalProps(surface: Surface, moment: Moment): void {
  const trip = tripOf(moment.view);
  if (!trip) return;
  drawRelic(surface, moment, trip);
  drawPoint(surface, moment, trip);
  drawBlimp(surface, moment, trip);
}

/** These lie over everything, and darkness does not hide them. */
export function drawGoalMarks(surface: Surface, moment: Moment): void {
  const trip = tripOf(moment.view);
  if (!trip) return;
  if (isFlooding(moment.view, trip)) drawFlood(surface, moment, trip);
  for (const { x, y, height } of quarriesIn(moment)) {
    surface.draw(waypointIcon('hunt'), x, y - height - 14);
    surface.draw(labelSprite('TARGET', C.RED[3], 1), x, y - height - 24);
  }
  drawPointer(surface, moment, trip);
}
