// Adds a room's rounds, Cups and people to its party's history. Play never waits for that, and a failed write is repeated.
import { Refusal } from '#shared/engine/refusal.ts';
import type { Occupant, Outcome, Tally } from '#shared/protocol/news.ts';
import { PartyName } from '#shared/protocol/text.ts';
import { contenderId, parseContenderId } from '../../store/history/contenders.ts';
import type { Crown } from '../../store/history/crown.ts';
import type { ResultRecord } from '../../store/history/write.ts';
import { unguessableId } from '../../store/secrets.ts';
import { crownFeats } from './crown.ts';
import { findMember, peopleOf, screenOf } from './member.ts';
import { placeRound } from './placing.ts';
import { selectedMode } from './programme.ts';
import type { History, Member, Party } from './state.ts';

const RETRY_MS = 5000;
/** Hours of play while the database is down. Beyond it the oldest is given up. */
const MOST_UNWRITTEN = 500;

export function createHistory(crown: Crown | null): History {
  return { crown, cupId: '', enrolled: new Set(), unwritten: [], writesAt: 0, version: 0 };
}

export function nameParty(party: Party, typed: string): void {
  const { data = null, error } = PartyName.safeParse(typed);
  if (error && typed.trim() !== '') throw new Refusal(error.issues[0]?.message);
  party.name = data;
}

const idOf = (member: Member) => contenderId(screenOf(member).id, member.slot);

export function wearsCrown({ history }: Party, member: Member): boolean {
  return history.crown?.holderIds.includes(idOf(member)) ?? false;
}

export function passCrownToAccount({ history: { crown } }: Party, formerIds: readonly string[], id: string): void {
  if (!crown) return;
  crown.holderIds = crown.holderIds.map((holderId) => {
    const { playerId, slot } = parseContenderId(holderId);
    return formerIds.includes(playerId) ? contenderId(id, slot) : holderId;
  });
}

function decidedCup(outcome: Outcome | null): Tally | null {
  return outcome?.tally?.kind === 'cup' && outcome.tally.nextGame === null ? outcome.tally : null;
}

export function cupOnShow({ outcome, history }: Party): string {
  return decidedCup(outcome) ? history.cupId : '';
}

function contenderOf(party: Party, { memberId, name, badge, isBot }: Occupant & { memberId: string }) {
  const member = findMember(party, memberId);
  const id = member ? idOf(member) : memberId;
  return { contenderId: isBot ? null : id, name, badge };
}

function roundOf(party: Party, { selection: { game, mode, levelId }, matches }: Outcome): ResultRecord {
  const placings = placeRound(matches, selectedMode(party.programme).isCooperative);
  const places = matches.flatMap(({ id: matchId, rows }) =>
    rows.flatMap((row) => {
      const own = { matchId, seat: row.seat, handicap: row.handicap, place: placings.get(row)?.place ?? row.place };
      return [row, ...(row.partners ?? [])].map((each) => ({ ...contenderOf(party, each), ...own }));
    }),
  );
  return { key: unguessableId(), round: { game, mode, levelId }, places: places.sort((a, b) => a.place - b.place) };
}

/** Also hands the crown on. */
function concludeCup(party: Party, { rows }: Tally, at: Date): ResultRecord {
  const { history, kicked } = party;
  const places = rows.map((row) => ({ ...contenderOf(party, row), place: row.place, points: row.points }));
  const mayReturn = (id: string) => !kicked.includes(parseContenderId(id).playerId);
  const contenders = new Map(
    places.flatMap(({ contenderId: id, place }) => (id && mayReturn(id) ? [[id, place]] : [])),
  );
  const crown = history.crown && { ...history.crown, holderIds: history.crown.holderIds.filter(mayReturn) };
  const feats = crownFeats(crown, contenders, at.getTime());
  if (feats.size > 0) history.crown = { holderIds: [...feats.keys()], heldAt: at.getTime() };
  history.cupId = unguessableId();
  return {
    key: history.cupId,
    round: null,
    places: places.map((own) => ({ ...own, crown: feats.get(own.contenderId ?? '') })),
  };
}

/** Whoever finds a party in the list is a stranger, and does not become a member. */
function presentMemberIds(party: Party): string[] {
  return party.isPublic ? [] : peopleOf(party).flatMap(({ id, link, isBigScreen }) => (link && !isBigScreen ? id : []));
}

function queue({ history }: Party, memberIds: string[], results: ResultRecord[], at = new Date()): void {
  for (const id of memberIds) history.enrolled.add(id);
  history.unwritten.push({ at, memberIds, results });
  if (history.unwritten.length > MOST_UNWRITTEN) history.unwritten.shift();
}

/** Every Cup is kept. So is every round, unless it was played alone or with strangers, in a party with no name. */
export function addToHistory(party: Party, outcome: Outcome): void {
  const at = new Date();
  const round = roundOf(party, outcome);
  const cup = decidedCup(outcome);
  const isAmongFriends = !party.isPublic && round.places.filter((own) => own.contenderId).length > 1;
  if (!party.name && !isAmongFriends && outcome.tally?.kind !== 'cup') return;
  queue(party, presentMemberIds(party), cup ? [round, concludeCup(party, cup, at)] : [round], at);
}

/** To come into a party that has a name or a champion is to be one of its members. */
export function tendHistory(party: Party, now: number): void {
  const { history } = party;
  const newcomers =
    party.name || history.crown ? presentMemberIds(party).filter((id) => !history.enrolled.has(id)) : [];
  if (newcomers.length > 0) queue(party, newcomers, []);
  if (now >= history.writesAt) flushHistory(party);
}

/** Writes whatever waits, in order, after the party's other writes. */
export function flushHistory(party: Party): void {
  const { history, code } = party;
  const { store, log, now } = party.services;
  if (history.unwritten.length === 0) return;
  history.writesAt = Number.POSITIVE_INFINITY;
  party.writing = party.writing.then(async () => {
    try {
      for (const update of [...history.unwritten]) {
        await store.partyHistory.write(code, update);
        history.unwritten = history.unwritten.filter((other) => other !== update);
        history.version++;
      }
      history.writesAt = 0;
    } catch (err) {
      log.warn({ err, party: code }, "A party's history was not stored yet.");
      history.writesAt = now() + RETRY_MS;
    }
  });
}
