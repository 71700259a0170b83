// Who is in a party, in which role, and which of them is host.
import type { BotRequest } from '#shared/engine/game.ts';
import { Refusal } from '#shared/engine/refusal.ts';
import { MAX_PLAYERS, MAX_WATCHERS } from '#shared/protocol/limits.ts';
import { BOT_NAMES, type Dismissal, SEAT_KEPT_MS } from '#shared/protocol/party-link.ts';
import { lookKey } from '../../store/players/name-keys.ts';
import { createMember, findMember, isBot, isPlayer, peopleOf, playersOf, sharersOf, watchersOf } from './member.ts';
import { isBetweenRounds, type Member, type Party } from './state.ts';

/** A client pings once a second, so this is a missed ping and a stall. */
const AWAY_AFTER_MS = 2500;
/** The host's role waits this long for them, which is enough to reload the page. */
const HOST_KEPT_MS = 10_000;
/** Every change of a shown ping is a message to everyone, so small ones are not shown. */
const PING_SHOWN_WHEN_OFF_BY = { ms: 15, share: 0.2 } as const;

/** The places that are taken for good, since a bot gives its own up. */
export function humanPlayerCount(party: Party): number {
  return playersOf(party).filter((member) => !isBot(member)).length;
}

/** Whether a newcomer would find no place at all. */
export function isFull(party: Party): boolean {
  const connectedWatchers = watchersOf(party).filter(({ link }) => link);
  return humanPlayerCount(party) >= MAX_PLAYERS && connectedWatchers.length >= MAX_WATCHERS;
}

export function addPerson(party: Party, id: string, favouriteBadge: number, role: 'waiting' | 'watcher'): Member {
  const absent = watchersOf(party).find(({ link }) => !link);
  if (absent && watchersOf(party).length >= MAX_WATCHERS) forget(party, absent);
  const member = { ...createMember(id, 0), favouriteBadge, role };
  party.members.push(member);
  fillPlaces(party);
  return member;
}

/** A sharer never waits in line: their friends would start without them. Null if there is no place for them. */
export function addSharer(party: Party, person: Member, slot: number, favouriteBadge: number): Member | null {
  if (!isPlayer(person) || humanPlayerCount(party) >= MAX_PLAYERS) return null;
  const sharer = { ...createMember(`${person.entrantId}+${slot}`, 0), sharesWith: person, slot, favouriteBadge };
  party.members.push(sharer);
  fillPlaces(party);
  return sharer;
}

/** `id` is for a party that is opened again in the middle of a contest, whose standings know its bots. */
export function addBot(party: Party, strength: BotRequest['strength'], id = `bot-${party.botsAdded + 1}`): void {
  if (playersOf(party).length >= MAX_PLAYERS) throw new Refusal(`A party has at most ${MAX_PLAYERS} players.`);
  party.botsAdded++;
  const bot = createMember(id, strength);
  makePlayer(party, bot);
  party.members.push(bot);
  rename(party, bot, `${BOT_NAMES[strength]} bot ${bot.badge + 1}`);
}

/** The member who had a name first keeps it, and a namesake is shown with a number. */
export function rename(party: Party, member: Member, ownName: string): void {
  if (ownName === member.ownName) return;
  const taken = new Set(party.members.filter((other) => other !== member).map(({ name }) => lookKey(name)));
  member.ownName = member.name = ownName;
  for (let number = 2; taken.has(lookKey(member.name)); number++) member.name = `${ownName} (${number})`;
}

export function remove(party: Party, member: Member): void {
  forget(party, member);
  fillPlaces(party);
  if (member.id === party.hostId) appointHost(party);
}

export function sendAway(party: Party, member: Member, code: Dismissal, reason: string): void {
  remove(party, member);
  member.link?.dismiss(code, reason);
  member.sharesWith?.link?.tell({ type: 'sharerGone', slot: member.slot });
}

export function setRole(party: Party, member: Member, role: 'player' | 'watcher'): void {
  if (member.role === role) return;
  if (isPlayer(member) && watchersOf(party).length >= MAX_WATCHERS && !firstInLine(party)) {
    throw new Refusal(`A party has at most ${MAX_WATCHERS} watchers.`);
  }
  for (const sharer of sharersOf(party, member)) {
    forget(party, sharer);
    member.link?.tell({ type: 'sharerGone', slot: sharer.slot });
  }
  Object.assign(member, { role: role === 'player' ? 'waiting' : 'watcher', badge: -1, isReady: false, vote: '' });
  member.isBigScreen &&= role === 'watcher';
  fillPlaces(party);
}

/** Before a round, a place that is only being kept goes to someone who is here and wants it. */
export function releaseKeptPlaces(party: Party): void {
  for (const member of peopleOf(party).filter(isPlayer)) {
    if (firstInLine(party) && !member.link) remove(party, member);
  }
}

/** Notices silence, lets kept places lapse, hands out favourite badges, and finds a host if there is none. */
export function tendRoster(party: Party, now: number): void {
  for (const member of peopleOf(party)) {
    const { link } = member;
    member.heardAt = link?.heardAt ?? member.heardAt;
    member.isAway = !link || now - member.heardAt > AWAY_AFTER_MS;
    if (link) notePing(member, link.roundTripMs);
    else if (now - member.heardAt > SEAT_KEPT_MS) remove(party, member);
  }
  if (isBetweenRounds(party)) for (const member of party.members) grantFavouriteBadge(party, member);
  const host = findMember(party, party.hostId);
  if (!host?.link && now - (host?.heardAt ?? party.openedAt) > HOST_KEPT_MS) appointHost(party);
  else if (host?.isBigScreen) appointHost(party);
}

/** A bot gives its badge up. Another person does not. */
function grantFavouriteBadge(party: Party, member: Member): void {
  const { badge, favouriteBadge } = member;
  if (!isPlayer(member) || favouriteBadge < 0 || favouriteBadge === badge) return;
  const wearer = playersOf(party).find((other) => other.badge === favouriteBadge);
  if (wearer && !isBot(wearer)) return;
  if (wearer) wearer.badge = badge;
  member.badge = favouriteBadge;
}

function notePing(member: Member, roundTripMs: number): void {
  const { ms, share } = PING_SHOWN_WHEN_OFF_BY;
  const { pingMs } = member;
  if (pingMs === 0 || Math.abs(roundTripMs - pingMs) > Math.max(ms, share * pingMs)) member.pingMs = roundTripMs;
}

function forget(party: Party, member: Member): void {
  party.members = party.members.filter((other) => other !== member && other.sharesWith !== member);
}

function firstInLine({ members }: Party): Member | undefined {
  return members.find(({ role }) => role === 'waiting');
}

/** A bot makes way for a person when the party is full. In a listed party it always does: it only keeps a seat warm. */
function fillPlaces(party: Party): void {
  for (let next = firstInLine(party); next; next = firstInLine(party)) {
    const bot = party.members.findLast(isBot);
    const isCrowded = playersOf(party).length >= MAX_PLAYERS;
    if (isCrowded && !bot) return;
    if (bot && (isCrowded || party.isPublic)) forget(party, bot);
    makePlayer(party, next);
  }
}

/** The badge is one that nobody wears in the party and, if possible, nobody else in the round that is on. */
function makePlayer(party: Party, member: Member): void {
  const worn = playersOf(party).map(({ badge }) => badge);
  const seated = isBetweenRounds(party) ? [] : (party.round?.entrants ?? []);
  const isUnseen = (badge: number) => !seated.some((other) => other.badge === badge && other.id !== member.entrantId);
  const wishes = [member.favouriteBadge, ...Array(MAX_PLAYERS).keys()];
  const free = wishes.filter((badge) => badge >= 0 && !worn.includes(badge));
  member.role = 'player';
  member.badge = free.find(isUnseen) ?? free[0] ?? -1;
}

/** With nobody connected the role waits, and goes to the first who comes. A big screen is the last resort. */
function appointHost(party: Party): void {
  const connected = peopleOf(party).filter(({ link }) => link);
  const heir =
    connected.find((member) => isPlayer(member) && !member.isAway) ??
    connected.find(({ isBigScreen }) => !isBigScreen) ??
    connected[0];
  if (heir) party.hostId = heir.id;
}
