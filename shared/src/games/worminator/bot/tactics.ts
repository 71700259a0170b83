import { seconds } from '../../../engine/time.ts';
import type { Hero } from '../state.ts';
import type { ActorId } from '../tables/actors.ts';
import type { Allowance } from './allowance.ts';
import { culpritsOf, dangersTo, withScenery } from './dangers.ts';
import type { Forks } from './fork.ts';
import { costFrom, type Journey, type Pilot } from './pilot.ts';
import type { Step, Tactic } from './poses.ts';
import { FALL_BARS, type Outcome, rehearse, type Situation } from './rehearsal.ts';
import type { Spot } from './spots.ts';

// The bot knows no enemy's habits. When something may hurt, it rehearses the next second or so with the real rules,
// and if going on would hurt, it rehearses other things to do until one does not.

const ALL_THROUGH = 240;

/** The boldest first. `current` is what is left of the tactic in hand. */
function repertoire({ facing }: Hero, current: readonly Step[]): (readonly Step[])[] {
  const [ahead, back] = facing > 0 ? (['Right', 'Left'] as const) : (['Left', 'Right'] as const);
  const duck: Step = ['duck', ALL_THROUGH];
  const stand: Step = ['stand', ALL_THROUGH];
  const [runAhead, runBack]: [Step, Step] = [
    [`run${ahead}`, ALL_THROUGH],
    [`run${back}`, ALL_THROUGH],
  ];
  const [leapAhead, leapBack, hop]: [Step, Step, Step] = [
    [`leap${ahead}`, 32],
    [`leap${back}`, 32],
    ['hop', 32],
  ];
  const peek: Step = ['stand', 14];
  const all: (readonly Step[])[] = [
    [['stand', 24]],
    // As far as a safe place between two hazards.
    ...[42, 28, 14].map((ticks): Step[] => [['go', ticks], stand]),
    [stand],
    [leapAhead],
    [peek, duck],
    current,
    [hop, stand],
    [['duck', 30]],
    [[`run${back}`, 24], stand],
    [peek, hop],
    [duck],
    [leapAhead, runAhead],
    [leapBack, [`run${back}`, 30], stand],
    [runBack],
    [runAhead],
  ];
  return all.filter((steps) => steps.length > 0);
}

const FORESIGHT_TICKS = 56;
/** What takes a while to get past must be seen through to the other side. */
const LONG_FORESIGHT_TICKS: Partial<Record<ActorId, number>> = {
  flameJet: 110,
  stompingFoot: 200,
  bigBomb: 90,
  smallBomb: 90,
};
/** By strength: the time between glances for danger, and how long a tactic that was rehearsed is trusted. */
const REACTIONS = {
  1: { glanceTicks: 30, trustTicks: 50 },
  2: { glanceTicks: 12, trustTicks: 36 },
  3: { glanceTicks: 6, trustTicks: 30 },
} as const;
/** Ticks of progress that a bar of health is worth. */
const CAUTION = 400;
/** Kept from its goal for this long, it takes the hit. */
const IMPATIENCE_TICKS = seconds(8);
const RECKLESS_TICKS = seconds(1);
/** A dodge that adds more than this to the route has left it. */
const OFF_ROUTE_TICKS = 300;
const TICKS_PER_BAR_DEALT = 10;
/** When every tactic hurts, this many of the mildest are played out to the end. */
const SHORTLIST = 2;

function stepsLeft({ steps, since }: Tactic, time: number): Step[] {
  let end = since;
  return steps.flatMap(([pose, ticks]): Step[] => {
    end += ticks;
    return end > time ? [[pose, Math.min(ticks, end - time)]] : [];
  });
}

export interface Stance {
  pilot: Pilot;
  /** Where the hero last had their feet. */
  lastSpot: Spot | null;
  /** How long it has been kept from its goal. */
  stalledTicks: number;
  forks: Forks;
  allowance: Allowance;
}

/** Keeps a bot supplied with a tactic that does not hurt, if there is one. */
export class Tactician {
  tactic: Tactic = { steps: [], since: 0 };
  private readonly reactions: (typeof REACTIONS)[keyof typeof REACTIONS];
  private glanceAt = 0;
  private trustedUntil = 0;
  /** The ids of the dangers that the tactic was rehearsed against. */
  private foreseen: number[] = [];
  private recklessUntil = 0;
  /** If the last search ran out of time: how far through the repertoire it had got. */
  private triedUpTo = 0;

  constructor(strength: keyof typeof REACTIONS) {
    this.reactions = REACTIONS[strength];
  }

  /** What was rehearsed along one route says nothing of another. */
  distrust(): void {
    this.trustedUntil = 0;
  }

  update(journey: Journey, { pilot, lastSpot, stalledTicks, forks, allowance }: Stance, now: number): void {
    if (now < this.glanceAt) return;
    const { view, atlas, hero, route } = journey;
    const dangers = dangersTo(view, hero);
    const culprits = dangers ? culpritsOf(dangers) : [];
    const isTrusted = now < this.trustedUntil && culprits.every((id) => this.foreseen.includes(id));
    if (!dangers || isTrusted) {
      if (!isTrusted) this.tactic = { steps: [], since: 0 };
      this.glanceAt = now + this.reactions.glanceTicks;
      return;
    }
    const work = allowance.askToRehearse(hero.seat);
    if (work === 0) return;

    if (stalledTicks > IMPATIENCE_TICKS) this.recklessUntil = now + RECKLESS_TICKS;
    const ticks = Math.max(...dangers.actors.map(({ kind }) => LONG_FORESIGHT_TICKS[kind] ?? 0), FORESIGHT_TICKS);
    const cast = withScenery(view, hero, dangers);
    const costNow = Math.min(costFrom(route, pilot.from ?? lastSpot), Number.MAX_SAFE_INTEGER);
    const caution = now < this.recklessUntil ? 0 : CAUTION;
    const isSafe = this.choose({ journey, pilot, forks, cast, ticks, stopAt: atlas.work + work }, costNow, caution);
    const { glanceTicks, trustTicks } = this.reactions;
    const isGoingOn = isSafe && this.tactic.steps.length === 0;
    this.foreseen = culprits;
    this.glanceAt = now + glanceTicks;
    this.trustedUntil = now + (isGoingOn ? trustTicks : trustTicks / 2);
  }

  /** Sets the tactic. True if a rehearsal has shown it to be safe. */
  private choose(situation: Situation, costNow: number, caution: number): boolean {
    const { view, atlas, hero } = situation.journey;
    const since = view.state.time;
    const carryingOn = stepsLeft(this.tactic, since);
    const onward: Tactic = { steps: [], since };
    const skipped = this.triedUpTo;
    const others = repertoire(hero, carryingOn).map((steps) => ({ steps, since }));
    const priceOf = ({ barsLost, barsDealt, costLeft }: Outcome) => {
      const delay = Math.min(costLeft, costNow + 3 * OFF_ROUTE_TICKS) - costNow;
      return barsLost * caution + delay - barsDealt * TICKS_PER_BAR_DEALT;
    };
    this.triedUpTo = 0;
    this.tactic = onward;

    const failures: { tactic: Tactic; barsLost: number }[] = [];
    for (const [index, tactic] of [onward, ...others.slice(skipped), ...others.slice(0, skipped)].entries()) {
      const { barsLost, costLeft } = rehearse(situation, tactic, true);
      // One that was cut short has not shown that it is safe. The next search takes up where this one stopped.
      if (atlas.work > situation.stopAt) {
        this.triedUpTo = (skipped + Math.max(0, index - 1)) % others.length;
        this.tactic = { steps: carryingOn, since };
        return false;
      }
      // A dodge that falls off the route is not a clean one.
      const hasStrayed = tactic !== onward && costLeft > costNow + OFF_ROUTE_TICKS;
      if (barsLost === 0 && !hasStrayed) {
        this.tactic = tactic;
        return true;
      }
      if (tactic === onward && caution === 0 && barsLost < FALL_BARS) return false;
      if (tactic !== onward) failures.push({ tactic, barsLost: barsLost || 1 });
    }

    const mildest = failures.sort((a, b) => a.barsLost - b.barsLost).slice(0, SHORTLIST);
    let least = Number.POSITIVE_INFINITY;
    for (const tactic of [onward, ...mildest.map((failure) => failure.tactic)]) {
      const price = priceOf(rehearse(situation, tactic, false));
      if (price >= least || atlas.work > situation.stopAt) continue;
      this.tactic = tactic;
      least = price;
    }
    return false;
  }
}
