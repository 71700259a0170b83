// The part of a party that is stored, and so outlives its room and a restart.
import { isDeepStrictEqual } from 'node:util';
import type { BotRequest } from '#shared/engine/game.ts';
import { Refusal } from '#shared/engine/refusal.ts';
import type { PartyRecord, StoredContest } from '../../store/parties.ts';
import { isBot } from './member.ts';
import { choose, moveOn } from './programme.ts';
import { addBot } from './roster.ts';
import type { Party } from './state.ts';

/** A person's name is not stored with the party, so that deleting their account leaves none behind. */
const ABSENT_NAME = 'Absent player';

/** One write at a time, and only of the newest record. The party goes on whether or not it succeeds. */
export function storeChanges(party: Party): void {
  const record = recordOf(party);
  if (isDeepStrictEqual(record, party.record)) return;
  const { store, log } = party.services;
  party.record = record;
  party.writing = party.writing
    .then(() => (record === party.record ? store.parties.update(record) : undefined))
    .catch((err) => log.warn({ err }, 'A change to a party was not stored.'));
}

/** Puts a party that has been opened again back in the middle of its series or Cup. */
export function resumeContest(party: Party, stored: StoredContest): void {
  const { contest, selections, cupEvents = [], teamCounts, bots, botsAdded } = stored;
  const { programme } = party;
  for (const selection of selections) {
    try {
      choose(programme, selection);
    } catch (error) {
      // A level that a player made has gone with the room, and its game goes back to its default.
      if (!(error instanceof Refusal)) throw error;
    }
  }
  for (const { id, strength } of bots) addBot(party, strength, id);
  party.botsAdded = botsAdded;
  const { plan } = contest;
  if (plan.kind === 'cup') {
    programme.cup = { rounds: plan.playlist.length, events: cupEvents, isLastPicking: plan.choices !== undefined };
  }
  Object.assign(programme, { contest, teamCounts: { ...teamCounts } });
  moveOn(programme);
}

function recordOf(party: Party): PartyRecord {
  const { code, hostId, isLocked, kicked, regulars, programme, handicaps } = party;
  return {
    code,
    hostId,
    game: programme.selection.game,
    isLocked,
    kicked,
    regulars,
    contest: storedContestOf(party),
    handicaps,
    name: party.name,
  };
}

function storedContestOf({ programme, members, botsAdded }: Party): StoredContest | null {
  const { contest, remembered, cup, teamCounts } = programme;
  if (!contest?.rounds.length) return null;
  const entrants = Object.entries(contest.entrants).map(([id, entrant]) => [
    id,
    entrant.isBot ? entrant : { ...entrant, name: ABSENT_NAME },
  ]);
  return {
    contest: { ...contest, entrants: Object.fromEntries(entrants) },
    selections: Object.values(remembered),
    cupEvents: cup.events,
    teamCounts: { ...teamCounts },
    bots: members.filter(isBot).map(({ id, bot }) => ({ id, strength: bot as BotRequest['strength'] })),
    botsAdded,
  };
}
