import type { Atlas } from './atlas.ts';

/** Steps of movement, or their like, that all the bots of a match may simulate in a tick: about a millisecond. */
const WORK_PER_TICK = 3000;
/** Staying alive may borrow this much, and planning then waits until it is paid back. */
const OVERDRAFT = 24_000;
/** For one look at the danger that a bot is in. With less than the least, it is not worth starting. */
const REHEARSAL_WORK = { least: 12_000, most: 100_000 };
/** Deeper in debt than this, bots do not think at all. Only a level made to be costly gets them there. */
const RUIN = 48_000;

/** Rations the thinking of one match's bots, so that no level lets them hold up the server. */
export class Allowance {
  private readonly atlas: Atlas;
  private readonly workPerTick: number;
  /** The atlas's count of work at which the allowance is spent. */
  private limit: number;
  private now = 0;

  constructor(atlas: Atlas, workPerTick = WORK_PER_TICK) {
    this.atlas = atlas;
    this.workPerTick = workPerTick;
    this.limit = atlas.work + workPerTick;
  }

  get canPlan(): boolean {
    return this.atlas.work < this.limit;
  }

  /** Zero if a bot must put off looking at the danger that it is in. */
  get rehearsalWork(): number {
    const left = this.limit + OVERDRAFT - this.atlas.work;
    return left < REHEARSAL_WORK.least ? 0 : Math.min(left, REHEARSAL_WORK.most);
  }

  get canSteer(): boolean {
    return this.atlas.work < this.limit + RUIN;
  }

  /** What goes unspent is not saved up. */
  advanceTo(now: number): void {
    if (now <= this.now) return;
    this.limit = Math.min(this.limit + (now - this.now) * this.workPerTick, this.atlas.work + this.workPerTick);
    this.now = now;
  }
}

const ALLOWANCES = new WeakMap<Atlas, Allowance>();

export function sharedAllowance(atlas: Atlas): Allowance {
  const allowance = ALLOWANCES.get(atlas) ?? new Allowance(atlas);
  ALLOWANCES.set(atlas, allowance);
  return allowance;
}
