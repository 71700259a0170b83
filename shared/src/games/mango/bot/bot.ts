import { angleOf, FULL_TURN, HALF_TURN, turnBetween, wrapAngle } from '../../../engine/angles.ts';
import { clamp } from '../../../engine/fixed.ts';
import type { Bot, BotRequest } from '../../../engine/game.ts';
import { type Controls, changesControls, idleControls } from '../../../engine/input.ts';
import { createRandom, oneIn, randomBelow } from '../../../engine/random.ts';
import { Button, slotButton } from '../buttons.ts';
import { reachOf } from '../effects.ts';
import { secondsLeft } from '../ending.ts';
import { NOWHERE } from '../grid.ts';
import type { ItemId } from '../items.ts';
import type { Charge, Player, View, Walker } from '../state.ts';
import { eatsShmolluxes, exposedRivals, isOut, isShielded, isUnder, isUp, isWithin } from '../status.ts';
import { SQUARE } from '../tuning.ts';
import { gaitOf } from '../walking.ts';
import { Hunch } from './hunch.ts';
import { LOOKAHEAD_SQUARES, lookAhead } from './lookahead.ts';
import { Reckoning } from './reckoning.ts';
import { canDemolish, rankSteps, type Wits } from './route.ts';

interface Skill extends Wits {
  /** On reaching a square, it stops to dither one time in this many. 0 is never. */
  ditherOdds: number;
  /** It plays each step out in its head first, and so is seldom cornered. */
  looksAhead: boolean;
}

const SKILLS: Record<BotRequest['strength'], Skill> = {
  1: { sight: 2, marginTicks: 0, greed: 0, ditherOdds: 5, looksAhead: false },
  2: { sight: 5, marginTicks: 4, greed: 0.4, ditherOdds: 12, looksAhead: false },
  3: { sight: 5, marginTicks: 0, greed: 1, ditherOdds: 0, looksAhead: true },
};

/** A bot's hands move 20 times a second, which keeps its replays small. */
const BEAT_TICKS = 3;
const RETHINK_TICKS = 9;
const DITHER_TICKS = 24;
const TURN_PER_BEAT = FULL_TURN / 14;
/** It does not fuss over a smaller error of aim. */
const AIM_SLACK = FULL_TURN / 48;
/** Maluses that blind a person make a bot short-sighted. */
const BLINDING: readonly ItemId[] = ['night', 'deepFog', 'malusMap', 'ceiling'];
const BLINDED_SIGHT = 3;
/** It holds a Shockwave until the target is too near to slip out of range. */
const SURE_SHARE_OF_REACH = 0.7;
/** A Shmollux this near is worth an Armaggedon. */
const PANIC_GAP = SQUARE * 1.2;

const { Forward, Back, Left, Right } = Button;
/** By eighths of a turn to the right of straight ahead. */
const STRIDES = [Forward, Forward | Right, Right, Back | Right, Back, Back | Left, Left, Forward | Left];

/** Turns towards a point at a human rate, and sidesteps that way meanwhile. */
function steer(me: Player, from: Walker, to: { x: number; y: number }, lastAim: number): Omit<Controls, 'pressed'> {
  const wished = angleOf(to.x - from.x, to.y - from.y) - me.aimOffset;
  const error = turnBetween(lastAim, wished);
  const aim = Math.abs(error) < AIM_SLACK ? lastAim : wrapAngle(lastAim + clamp(error, -TURN_PER_BEAT, TURN_PER_BEAT));
  const bearing = wrapAngle(wished - aim + (isUnder(me, 'invertKeys') ? HALF_TURN : 0));
  return { aim, held: STRIDES[Math.round((bearing * STRIDES.length) / FULL_TURN) % STRIDES.length] ?? 0 };
}

function isTimeFor(view: View, me: Player, charge: Charge): boolean {
  const { state, now } = view;
  const shmolluxes = state.shmolluxes.filter((shmollux) => isOut(shmollux, now));
  if (charge.item === 'shockwave') {
    const targets = [...shmolluxes, ...exposedRivals(view, me)];
    return targets.some((target) => isWithin(me, target, reachOf(charge) * SURE_SHARE_OF_REACH));
  }
  if (charge.item === 'armaggedon') {
    if (canDemolish(view, me, view.stage.grid.squareUnder(me))) return true;
    const isSafe = eatsShmolluxes(me, now) || isShielded(me, now);
    return !isSafe && shmolluxes.some((shmollux) => isWithin(me, shmollux, PANIC_GAP));
  }
  if (me.effect) return false;
  return charge.item === 'highSpeed' || (!view.stage.isVersus && secondsLeft(view) !== null);
}

function stockToUse(view: View, me: Player): number {
  const slot = me.stock.findIndex((charge) => charge && isTimeFor(view, me, charge));
  return slot < 0 ? 0 : slotButton(slot);
}

export function createBot({ seat, strength, seed }: BotRequest): Bot<View> {
  const skill = SKILLS[strength];
  const random = createRandom(seed);
  const reckoning = new Reckoning();
  const hunch = new Hunch(random);
  const phase = randomBelow(random, BEAT_TICKS);
  let hands = idleControls();
  let plan = { from: NOWHERE, step: NOWHERE, until: 0 };
  let restsUntil = 0;

  function chooseStep(view: View, me: Player, from: Walker): number {
    const isBlinded = BLINDING.some((item) => isUnder(me, item));
    const wits: Wits = { ...skill, sight: isBlinded ? Math.min(skill.sight, BLINDED_SIGHT) : skill.sight };
    if (view.stage.isHunt && me.lives === 0) wits.hunch = hunch.squareFor(view, me);
    const steps = rankSteps(view, me, view.stage.grid.squareUnder(from), wits, plan.step);
    if (!skill.looksAhead || me.lives === 0 || gaitOf(view, me).speed === 0) return steps[0] ?? NOWHERE;
    const squaresAfter = lookAhead(view, me, from, reckoning.delayTicks);
    let best = { step: NOWHERE, squares: -1 };
    for (const step of steps) {
      const squares = best.squares < LOOKAHEAD_SQUARES ? squaresAfter(step) : 0;
      if (squares > best.squares) best = { step, squares };
    }
    return best.step;
  }

  function decide(view: View, me: Player, now: number): Controls {
    const { grid } = view.stage;
    const walker = reckoning.foresee(view, me, now);
    const square = grid.squareUnder(walker);
    if (square !== plan.from && skill.ditherOdds > 0 && oneIn(random, skill.ditherOdds)) {
      restsUntil = now + DITHER_TICKS;
    }
    if (square !== plan.from || now >= plan.until) {
      plan = { from: square, step: chooseStep(view, me, walker), until: now + RETHINK_TICKS };
    }
    const pressed = skill.greed > 0 ? stockToUse(view, me) : 0;
    if (plan.step === NOWHERE || now < restsUntil) return { held: 0, pressed, aim: hands.aim };
    return { ...steer(me, walker, grid.centreOf(plan.step), hands.aim), pressed };
  }

  return (look, now) => {
    const view = look();
    const me = view.state.players[seat];
    if (!me) return null;
    reckoning.watch(me, now);
    if (now % BEAT_TICKS !== phase) return null;
    const next = isUp(me) ? decide(view, me, now) : { ...hands, held: 0, pressed: 0 };
    if (!changesControls(hands, next)) return null;
    hands = next;
    reckoning.remember(now, next);
    return { kind: 'controls', ...next };
  };
}
