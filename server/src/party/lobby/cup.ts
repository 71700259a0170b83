// What the host settles about a Cup before it starts, and the pick that its last-placed player gets between rounds.
import { eventOf, eventsOf, suitsContest } from '#shared/engine/cup.ts';
import { Refusal } from '#shared/engine/refusal.ts';
import { tallyOf } from './contest.ts';
import { findMember, isBot, isPlayer, screenOf } from './member.ts';
import type { CupWishes, Member, Party, Programme } from './state.ts';

export const NO_CUP: CupWishes = { rounds: 0, events: [], isLastPicking: false };

/** Those that the host has ticked. Until they tick any, each game has its usual round, or the mode that it is set to. */
export function cupEventsOf({ cup, contest, games, remembered }: Programme): readonly string[] {
  if (contest?.plan.kind === 'cup' && contest.plan.choices) return contest.plan.choices;
  if (cup.events.length > 0) return cup.events;
  return games.flatMap(({ id: game, modes }) => {
    const suited = modes.filter(suitsContest);
    const usual = suited.find(({ inCup }) => inCup === 'usual');
    const mode = usual ?? suited.find(({ id }) => id === remembered[game]?.mode) ?? suited[0];
    return mode ? eventOf({ game, mode: mode.id }) : [];
  });
}

export function tickEvent(programme: Programme, event: string, isTicked: boolean): void {
  if (!programme.games.flatMap(eventsOf).includes(event)) throw new Refusal('A Cup cannot play that.');
  const others = cupEventsOf(programme).filter((each) => each !== event);
  if (!isTicked && others.length === 0) throw new Refusal('A Cup needs something to play.');
  programme.cup = { ...programme.cup, events: isTicked ? [...others, event] : others };
}

/** Who picks a Cup's next round: the lowest in its standings who is here to do so, and is no bot. */
export function pickerOf(party: Party): Member | undefined {
  const { contest } = party.programme;
  if (contest?.plan.kind !== 'cup' || !contest.plan.choices) return undefined;
  return tallyOf(contest)
    .rows.map(({ memberId }) => findMember(party, memberId))
    .findLast((member) => member && !isBot(member) && isPlayer(member) && screenOf(member).link);
}
