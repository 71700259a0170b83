import { randomBytes } from 'node:crypto';
import type { Game, Selection } from '#shared/engine/game.ts';
import { Refusal } from '#shared/engine/refusal.ts';
import type { Carry } from '#shared/engine/rules.ts';
import { modeOf, seatLimit } from '#shared/engine/selection.ts';
import type { Daily } from '../store/boards/dailies.ts';
import { isBot, type Member } from './member.ts';
import type { PartyServices } from './services.ts';
import type { Deal } from './table.ts';

/** Too many to search, even for someone who can see the start of what it dealt. */
const SEED_BYTES = 16;
const TRY_SPENT = 'You have had your try at this daily. The next one comes at midnight UTC.';

export interface Order {
  game: Game;
  selection: Selection;
  carry: Carry | null;
  players: readonly Member[];
}

export interface Dealt {
  deals: Deal[];
  /** The UTC day, in a daily mode. */
  day: string | null;
}

/** As few squads as seat all the people, and as even as can be. Bots fill the seats that are left. */
export function formSquads(players: readonly Member[], seatsEach: number): Member[][] {
  const people = players.filter((member) => !isBot(member));
  const count = Math.ceil(people.length / seatsEach);
  const seated = [...people, ...players.filter(isBot)].slice(0, count * seatsEach);
  return Array.from({ length: count }, (_, squad) => seated.filter((_, index) => index % count === squad));
}

/** Deals a match for each squad. Each has a seed of its own, so that one squad's end gives nothing away to another. */
export async function dealRound({ game, selection, carry, players }: Order, services: PartyServices): Promise<Dealt> {
  const { daily: tries } = modeOf(game, selection);
  const day = tries ? new Date().toISOString().slice(0, 10) : null;
  const daily = day === null ? null : { game: game.id, mode: selection.mode, levelId: selection.levelId, day };
  const dailySeed = daily && (await services.store.dailies.seed(daily));
  const entrants = daily && tries === 'oneTry' ? await spendTries(daily, players, services) : players;

  const deals = formSquads(entrants, seatLimit(game, selection)).map(async (squad): Promise<Deal> => {
    const seed = dailySeed ?? randomBytes(SEED_BYTES).toString('hex');
    const { level, packed } = await services.dealer.deal(game, selection, seed);
    const seats = squad.map(({ shown }) => ({ bot: shown.bot }));
    return { squad, seed, packedLevel: packed, setup: { ...selection, level, seats, ...(carry && { carry }) } };
  });
  return { deals: await Promise.all(deals), day };
}

async function spendTries(daily: Daily, players: readonly Member[], { store }: PartyServices): Promise<Member[]> {
  const people = players.filter((member) => !isBot(member));
  const hadTry = await Promise.all(people.map(({ id }) => store.dailies.spendTry(daily, id)));
  if (!hadTry.includes(true)) throw new Refusal(TRY_SPENT);
  const spent = people.filter((_, index) => !hadTry[index]);
  for (const { link } of spent) link?.tell({ type: 'notice', text: TRY_SPENT });
  return players.filter((member) => !spent.includes(member));
}
