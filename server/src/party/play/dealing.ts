import { randomBytes } from 'node:crypto';
import type { Game, Selection } from '#shared/engine/game.ts';
import { Refusal } from '#shared/engine/refusal.ts';
import type { Setup } from '#shared/engine/rules.ts';
import { modeOf } from '#shared/engine/selection.ts';
import { TRY_SPENT } from '#shared/protocol/party-link.ts';
import type { Daily } from '../../store/boards/dailies.ts';
import { dayOf } from '../../store/periods.ts';
import type { Entrant, PlayServices, RoundPlan, Squad } from './contract.ts';

/** A seed has too many values to search, even for someone who can see the start of what it dealt. */
const SEED_BYTES = 16;

/** A party keeps its copy of a published level, which its author or an admin may since have taken down. */
export class LevelWithdrawn extends Refusal {
  readonly levelId: string;

  constructor(levelId: string) {
    super('That level is no longer published, so it cannot be played.');
    this.levelId = levelId;
  }
}

/** All that one match starts from. */
export interface Deal {
  entrants: readonly Entrant[];
  setup: Setup;
  seed: string;
  packedLevel: Uint8Array | null;
  /** The UTC day, in a daily mode. */
  day: string | null;
}

/** Today's challenge in a daily mode. Null in any other. */
export function dailyOf(game: Game, selection: Selection): Daily | null {
  const { mode, levelId } = selection;
  return modeOf(game, selection).daily ? { game: game.id, mode, levelId, day: dayOf(new Date()) } : null;
}

/** Deals a match for each squad. Each has a seed of its own, so that one squad's end gives nothing away to another. */
export async function dealRound(plan: RoundPlan, { store, dealer }: PlayServices): Promise<Deal[]> {
  const { game, selection, customLevel } = plan;
  if (customLevel?.isPublished && !(await store.levels.isPlayable(customLevel.id)))
    throw new LevelWithdrawn(customLevel.id);
  const daily = dailyOf(game, selection);
  const dailySeed = daily && (await store.dailies.seed(daily));
  const hasOneTry = daily && modeOf(game, selection).daily === 'oneTry';
  const squads = hasOneTry ? await spendTries(daily, plan.squads, store) : plan.squads;

  return Promise.all(
    squads.map(async ({ entrants, carry: brought }) => {
      const carry = await brought;
      const seed = dailySeed ?? randomBytes(SEED_BYTES).toString('hex');
      const seats = entrants.map(({ bot, team, handicap }) => ({
        bot,
        ...(team !== undefined && { team }),
        ...(handicap && { handicap }),
      }));
      const { level, packed } = await (customLevel
        ? dealer.dealCustom(customLevel)
        : dealer.deal(game, { ...selection, seats, carry }, seed));
      const setup = { ...selection, level, seats, ...(carry && { carry }) };
      return { entrants, setup, seed, packedLevel: packed, day: daily?.day ?? null };
    }),
  );
}

/** Answers with the squads whose people all had a try to spend. */
async function spendTries(daily: Daily, squads: readonly Squad[], store: PlayServices['store']): Promise<Squad[]> {
  const hadTries = await Promise.all(
    squads.map(({ entrants }) => {
      const memberIds = new Set(entrants.filter(({ bot }) => bot === 0).map(({ memberId }) => memberId));
      return Promise.all([...memberIds].map((id) => store.dailies.spendTry(daily, id)));
    }),
  );
  const admitted = squads.filter((_, index) => hadTries[index]?.every(Boolean));
  if (admitted.length === 0) throw new Refusal(TRY_SPENT);
  return admitted;
}
