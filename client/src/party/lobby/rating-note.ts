import { RATED_MEETINGS_A_DAY } from '#shared/protocol/limits.ts';
import { HANDICAPPED } from '#shared/protocol/party-link.ts';
import { type PartyScope, peopleOf, sharersOf } from '../party-context.ts';

/** Whether the next round moves ratings. Null in a mode that never does, and where the lobby says so already. */
export function ratingNoteOf({ lobby, me, mode }: Pick<PartyScope, 'lobby' | 'me' | 'mode'>): string | null {
  if (!mode.isRated || lobby.unrankedBecause === HANDICAPPED) return null;
  if (lobby.customLevels[lobby.levelId]) return 'Not rated: a player made this level.';
  if (sharersOf(lobby, me).length > 0) return 'Not rated for you: this screen is shared.';
  const rated = peopleOf(lobby).filter((person) => person.role === 'player' && sharersOf(lobby, person).length === 0);
  if (rated.length < 2) return 'Not rated: that takes two people.';
  return lobby.isPublic
    ? `Rated, for the first ${RATED_MEETINGS_A_DAY.public} times in 24 hours that two players meet.`
    : 'Rated, for the first time in 24 hours that two players meet.';
}
