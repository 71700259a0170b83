// A party's way through a mode whose levels follow one another. The run is not the party's: each player's place in it
// is stored with that player, so the party needs only to know which checkpoint it stands at.
import { isEmptyCarry, teamCarry } from '#shared/engine/carry.ts';
import type { Game, Selection } from '#shared/engine/game.ts';
import type { Carry } from '#shared/engine/rules.ts';
import { whyUnrankedWith } from '#shared/engine/run-ranking.ts';
import { findById } from '#shared/engine/selection.ts';
import type { Entrant, PlayedMatch } from '../play/contract.ts';
import type { Party, PartyRun, Programme } from './state.ts';

/** The run that the selection continues. Picking another level or game only sets it aside. A contest carries nothing. */
export function activeRun({ runs, selection, cup, contest }: Programme): PartyRun | null {
  const run = runs[selection.game];
  const isPicked = run?.mode === selection.mode && run.levelId === selection.levelId;
  return isPicked && cup.rounds === 0 && !contest ? run : null;
}

/** The party goes where the best match that was finished leads. `played` comes best first. */
export function runAfter({ mode, options }: Selection, played: readonly PlayedMatch[]): PartyRun | null {
  const reached = played.flatMap(({ checkpoint }) => checkpoint ?? []);
  const [best] = reached;
  if (!best) return null;
  const { id, levelId } = best;
  const carries = Object.assign({}, ...reached.map((each) => each.levelId === levelId && each.carries));
  return { id, mode, levelId, options: { ...options, ...best.options }, carries };
}

/** A run that was lost may lead back to its level too, but with nothing carried. */
export function isSuspended(next: PartyRun | null, matches: readonly { finished: boolean }[]): boolean {
  const isCarrying = Object.values(next?.carries ?? {}).some((carry) => !isEmptyCarry(carry));
  return isCarrying && !matches.some(({ finished }) => finished);
}

/** What the party is known to carry, for telling whether the next level can be ranked. */
export function knownCarry(programme: Programme): Carry | undefined {
  return teamCarry(Object.values(activeRun(programme)?.carries ?? {}));
}

export function whyRunIsUnranked(game: Game, { mode, levelId, options, carries }: PartyRun): string | null {
  return whyUnrankedWith(game, { game: game.id, mode, levelId, options }, teamCarry(Object.values(carries)));
}

/** What a squad starts with: each player's own carry, in the seat that they have this time. */
export async function carryOfSquad(party: Party, entrants: readonly Entrant[]): Promise<Carry | undefined> {
  const run = activeRun(party.programme);
  if (!run) return undefined;
  const carries = entrants.map(({ id, bot, slot, memberId }) => {
    // A sharer has no account to keep a carry in, so theirs lasts as long as the party's room.
    if (slot) return run.carries[id];
    return bot ? undefined : carryOf(party, run, memberId);
  });
  return teamCarry(await Promise.all(carries));
}

/** The store is asked only about those whom the party has not seen finish, so a run goes on while the database is down. */
async function carryOf({ services, programme }: Party, run: PartyRun, memberId: string): Promise<Carry | undefined> {
  if (run.carries[memberId]) return run.carries[memberId];
  const game = findById(services.games, programme.selection.game, 'game');
  try {
    const { runs } = await services.store.progress.find(memberId, game);
    return runs.find(({ id, levelId }) => id === run.id && levelId === run.levelId)?.carry;
  } catch (err) {
    services.log.warn({ err }, "A player's run could not be read, so they start as a newcomer.");
    return undefined;
  }
}
