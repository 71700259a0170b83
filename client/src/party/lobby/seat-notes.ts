import { membersOf, type PartyScope, sharersOf } from '../party-context.ts';

type Scope = Pick<PartyScope, 'lobby' | 'me' | 'game' | 'mode'>;

/** Null unless sharing this screen keeps the next round off the leaderboards. */
export function whySharingIsUnranked({ lobby, me, game, mode }: Scope): string | null {
  const isPlayedTogether = mode.isOneSeatPerScreen && sharersOf(lobby, me).some(({ team }) => team >= 0);
  if (!isPlayedTogether) return null;
  const other = game.modes.find(({ hasTeams }) => hasTeams);
  const advice = other ? ` In ${other.title}, each has a score of their own.` : '';
  return `In ${mode.title}, everyone at this screen plays as one, and shares the place.${advice}`;
}

/** What a party needs to know of how it will be seated, where that is not everyone in one match. */
export function seatNotesOf({ lobby, mode }: Pick<Scope, 'lobby' | 'mode'>): (string | false)[] {
  const benched = membersOf(lobby).filter(({ role, team, isAway }) => role === 'player' && team < 0 && !isAway);
  const sharers = benched.flatMap(({ sharesWith, name }) => (sharesWith ? name : []));
  const hasMatchEach = mode.maxSeats === 1;
  const hasRivalMatches = lobby.teamCount > 1 && !mode.hasTeams && !mode.isCooperative;
  return [
    hasRivalMatches &&
      (hasMatchEach ? 'Each player gets a match of their own.' : `You play ${lobby.teamCount} matches side by side.`),
    sharers.length > 0 && `There is no seat in this one for ${new Intl.ListFormat('en').format(sharers)}.`,
    benched.some(({ bot }) => bot !== 0) && 'Bots without a seat sit this one out.',
  ];
}
