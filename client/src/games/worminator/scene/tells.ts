import { lineOfAim, muzzleOfActor } from '#shared/games/worminator/actors/attacks.ts';
import { LASER } from '#shared/games/worminator/actors/gunners.ts';
import { distanceToWall, type Line, lineBetween, pointAlong } from '#shared/games/worminator/combat/lines.ts';
import type { Actor } from '#shared/games/worminator/state.ts';
import type { Behaviour } from '#shared/games/worminator/tables/actor-kind.ts';
import { ACTORS } from '#shared/games/worminator/tables/actors.ts';
import { SHOTS } from '#shared/games/worminator/tables/shots.ts';
import { px, SUBPIXELS } from '#shared/games/worminator/units.ts';
import { type Colour, FIRE, GOLD, RED, TOXIC, WHITE } from '../art/colour.ts';
import { labelSprite } from '../art/lettering.ts';
import { isNear, type Surface } from '../art/surface.ts';
import { glowSprite, ringSprite } from '../sprites/effects.ts';
import { inPixels, type Moment, positionOf } from './moment.ts';

// What an enemy shows of its next move. It is drawn over smoke and darkness, like the shots that it warns of.

/** A laser or a beam reaches this far from an enemy that is out of view. */
const MARGIN_PIXELS = 240;
const AIM_LINE = px(56);
const MEDIC_HAND = px(20);

function drawDots(surface: Surface, line: Line, colour: Colour, size: number, gap: number, offset = 0): void {
  for (let distance = px(offset); distance < line.length; distance += px(gap)) {
    const { x, y } = inPixels(pointAlong(line, distance));
    surface.fill(colour, Math.round(x - size / 2), Math.round(y - size / 2), size, size);
  }
}

/** Where a dive, a pounce or a grenade will come down. */
function drawMark(surface: Surface, { aimX, aimY }: Actor, radius: number): void {
  const { x, y } = inPixels({ x: aimX, y: aimY });
  surface.draw(ringSprite(radius), x, y, { paint: RED[2], scaleY: 0.5 });
  surface.fill(WHITE, x - 2, y - 1, 4, 2);
}

type Tell = (surface: Surface, moment: Moment, actor: Actor) => void;

const isCommitted = ({ phase }: Actor) => phase === 'windUp' || phase === 'attack';

const TELLS: Partial<Record<Behaviour, Tell>> = {
  gunner(surface, _moment, actor) {
    const { gun } = ACTORS[actor.kind];
    if (!gun?.aims || actor.phase !== 'windUp' || actor.aimY === actor.y - gun.height) return;
    drawDots(surface, { ...lineOfAim(actor, gun.height), length: AIM_LINE }, RED[3], 2, 7);
  },
  sniper(surface, { view }, actor) {
    const { gun } = ACTORS[actor.kind];
    if (!gun || actor.phase !== 'windUp') return;
    const line = { ...lineOfAim(actor, gun.height), length: SHOTS[gun.shot].speed * SHOTS[gun.shot].lifeTicks };
    line.length = distanceToWall(view, line);
    const isLocked = actor.ticksInPhase >= LASER.followTicks;
    drawDots(surface, line, RED[2], isLocked ? 3 : 1, isLocked ? 3 : 2);
    if (isLocked) drawDots(surface, line, WHITE, 1, 3);
  },
  lobber(surface, _moment, actor) {
    if (isCommitted(actor)) drawMark(surface, actor, 20);
  },
  pouncer(surface, _moment, actor) {
    if (isCommitted(actor)) drawMark(surface, actor, 14);
  },
  swooper(surface, _moment, actor) {
    // A swarm's marks would cover the floor, so only one that dives into it shows where.
    if (!isCommitted(actor) || !ACTORS[actor.kind].rush?.recoveryTicks) return;
    drawMark(surface, actor, 14);
    if (actor.phase === 'windUp') drawDots(surface, lineBetween(actor, { x: actor.aimX, y: actor.aimY }), RED[3], 2, 9);
  },
  sapper(surface, _moment, actor) {
    const { death } = ACTORS[actor.kind];
    if (!death || actor.phase !== 'windUp') return;
    const { x, y } = inPixels(actor);
    surface.draw(ringSprite(death.blast.size / 2 / SUBPIXELS), x, y, { paint: RED[2], scaleY: 0.5 });
  },
  medic(surface, { view, seconds }, actor) {
    const patient = actor.phase === 'attack' && view.state.actors.find(({ id }) => id === actor.patient);
    if (!patient) return;
    const chest = { x: patient.x, y: patient.y - (ACTORS[patient.kind].height >> 1) };
    const beam = lineBetween(muzzleOfActor(actor, MEDIC_HAND), chest);
    drawDots(surface, beam, TOXIC[1], 2, 2);
    drawDots(surface, beam, TOXIC[3], 3, 12, (seconds * 48) % 12);
    const { x, y } = inPixels(chest);
    surface.draw(glowSprite(20), x, y, { paint: TOXIC[2], opacity: 0.3 });
  },
};

function signOf(actor: Actor): [text: string, colour: Colour] | null {
  const { band = 0 } = ACTORS[actor.kind];
  // One of a swarm speaks for all.
  if (band > 1 && actor.id !== actor.post) return null;
  if (actor.phase === 'startled') return ['!', GOLD[2]];
  if (actor.phase === 'flee') return ['EEK!', WHITE];
  if (actor.phase === 'turn') return ['?', WHITE];
  return actor.phase === 'windUp' && band <= 1 ? ['!', FIRE[1]] : null;
}

export function drawTells(surface: Surface, moment: Moment): void {
  for (const actor of moment.view.state.actors) {
    const { mind, behaviour, height } = ACTORS[actor.kind];
    if (!mind || actor.phase === 'move') continue;
    const { x, y } = positionOf(moment, actor.id, actor);
    if (!isNear(moment.sight, x, y, MARGIN_PIXELS)) continue;
    // A replay from before enemies aimed has no point to draw to.
    if (actor.aimX !== undefined) TELLS[behaviour]?.(surface, moment, actor);
    const [text, colour] = signOf(actor) ?? [];
    if (text && colour)
      surface.draw(labelSprite(text, colour, text.length > 1 ? 1 : 2), x, y - height / SUBPIXELS - 10);
  }
}
