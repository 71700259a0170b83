// Who sits where, as people come and go during a round.
import type { Attendance, Entrant } from './contract.ts';
import type { HostedMatch } from './hosted-match.ts';

export interface SeatingRules {
  isCooperative: boolean;
  hasTeams: boolean;
  /** How many seats one match may have. */
  seatLimit: number;
}

const isSittingBot = ({ entrant, hasLeft }: HostedMatch['seats'][number]) => entrant.bot !== 0 && !hasLeft;

/** Whether a person who joined the party now could be seated in this match, if a bot made way. */
export function hasSeatToSpare(match: HostedMatch, { isCooperative, hasTeams, seatLimit }: SeatingRules): boolean {
  const { seats, isOver, hasBegun } = match;
  if (isOver) return false;
  if (isCooperative) return seats.length < seatLimit || seats.some((seat) => seat.hasLeft || isSittingBot(seat));
  return seats.length < seatLimit && (!hasBegun || hasTeams || seats.some(isSittingBot));
}

/** Empties the seats of those who have gone, and seats those who have come. A match with no people is abandoned. */
export function reseat(matches: readonly HostedMatch[], attendance: Attendance, rules: SeatingRules): void {
  const { entrants, links } = attendance;
  const running = matches.filter(({ isOver }) => !isOver);
  for (const match of running) {
    match.seats.forEach((seat, index) => {
      const entrant = entrants.find(({ id }) => id === seat.entrant.id);
      // A rival bot plays on to the end, or removing it would be a way to win.
      const playsOn = seat.entrant.bot !== 0 && !rules.isCooperative;
      if (entrant) seat.entrant = { ...seat.entrant, memberId: entrant.memberId, name: entrant.name };
      else if (!seat.hasLeft && !playsOn) match.vacate(index);
    });
  }
  for (const entrant of entrants.filter(({ bot, memberId }) => bot !== 0 || links.has(memberId))) {
    if (returnToOwnSeat(matches, entrant)) continue;
    const open = matchesOpenTo(entrant, running, rules);
    open.some((match) => (rules.isCooperative ? joinTeam : joinRivals)(match, entrant, attendance, rules));
  }
  for (const match of running) {
    if (match.people.length === 0) match.abandon();
  }
}

/**
 * The smallest squad comes first. A sharer can only join the match that their screen shows, and only as a teammate:
 * among rivals, whether a screen is shared is settled at the deal, since it decides who is rated.
 */
function matchesOpenTo(
  { slot, memberId }: Entrant,
  running: readonly HostedMatch[],
  rules: SeatingRules,
): HostedMatch[] {
  if (slot) return running.filter(({ people }) => rules.isCooperative && people.includes(memberId));
  const sizeOf = ({ seats }: HostedMatch) => seats.filter(({ hasLeft }) => !hasLeft).length;
  return running.toSorted((a, b) => sizeOf(a) - sizeOf(b));
}

/** False if the entrant has had no seat in this round. */
function returnToOwnSeat(matches: readonly HostedMatch[], entrant: Entrant): boolean {
  return matches.some((match) => {
    const seat = match.seats.findIndex((each) => each.entrant.id === entrant.id);
    if (match.seats[seat]?.hasLeft && !match.isOver) match.sit(asDealt(match, entrant, seat), seat);
    return seat >= 0;
  });
}

function asDealt({ seats }: HostedMatch, entrant: Entrant, seat: number): Entrant {
  return { ...entrant, partners: seats[seat]?.entrant.partners };
}

/** A teammate takes a seat that nobody has had, or else one that was left. */
function joinTeam(match: HostedMatch, entrant: Entrant, _: Attendance, { seatLimit }: SeatingRules): boolean {
  const { seats } = match;
  const seat = seats.length < seatLimit ? seats.length : seats.findIndex(({ hasLeft }) => hasLeft);
  if (seat >= 0) match.sit(entrant, seat);
  return seat >= 0;
}

/**
 * A rival starts afresh in a new seat, so that nobody is handed another's score. After the start that is only for a
 * person who has taken a bot's place in the party, and the bot then leaves the match too. A team can always use
 * one more, and the bot goes first so that the rules find its team the smallest.
 */
function joinRivals(match: HostedMatch, entrant: Entrant, { entrants }: Attendance, rules: SeatingRules): boolean {
  const { seats } = match;
  const displaced = seats.findIndex((seat) => isSittingBot(seat) && !entrants.some(({ id }) => id === seat.entrant.id));
  const replacesBot = entrant.bot === 0 && displaced >= 0;
  const joinsTeam = entrant.bot === 0 && rules.hasTeams;
  if (seats.length >= rules.seatLimit || (match.hasBegun && !replacesBot && !joinsTeam)) return false;
  if (replacesBot && joinsTeam) match.vacate(displaced, true);
  match.sit(entrant, seats.length);
  if (replacesBot && !joinsTeam) match.vacate(displaced, true);
  return true;
}
