import type { Atlas } from './atlas.ts';

/** Steps of movement, or their like, that all the bots of a match may simulate in a tick: about a millisecond. */
export const WORK_PER_TICK = 3000;
/** Each bot may plan this much in a tick even in debt, or a teammate's fights would leave it without a route. */
const LEAST_PLANNING = 400;
/** Staying alive may borrow this much, and planning then slows until it is paid back. */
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
  /** The seats that wait to rehearse, longest first, and when each last asked. */
  private readonly queue = new Map<number, number>();

  constructor(atlas: Atlas, workPerTick = WORK_PER_TICK) {
    this.atlas = atlas;
    this.workPerTick = workPerTick;
    this.limit = atlas.work + workPerTick;
  }

  get canSteer(): boolean {
    return this.atlas.work < this.limit + RUIN;
  }

  /** The atlas's count of work at which a bot that starts planning now must stop. */
  get planningLimit(): number {
    const isOverdrawn = this.atlas.work > this.limit + OVERDRAFT;
    return isOverdrawn ? this.limit : Math.max(this.limit, this.atlas.work + LEAST_PLANNING);
  }

  /** How much a bot may spend on looking at the danger that it is in. Zero until it is that bot's turn. */
  askToRehearse(seat: number): number {
    this.queue.set(seat, this.now);
    const [first] = this.queue.keys();
    const left = this.limit + OVERDRAFT - this.atlas.work;
    if (first !== seat || left < REHEARSAL_WORK.least) return 0;
    this.queue.delete(seat);
    return Math.min(left, REHEARSAL_WORK.most);
  }

  /** What goes unspent is not saved up. */
  advanceTo(now: number): void {
    if (now <= this.now) return;
    for (const [seat, askedAt] of this.queue) {
      if (askedAt < this.now) this.queue.delete(seat);
    }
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
