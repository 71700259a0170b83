import type { Question } from '../../ui/ConfirmButton.tsx';
import { useKnowledge, useParty } from '../party-context.ts';

const GIVE_UP_TRY: Question = {
  title: 'Give up your try?',
  effect: 'This daily gives one try, and it is spent even if you stop now.',
  verb: 'Give it up',
};

/** What to ask before anything that would end this player's one try at a daily. Null if none is being played. */
export function useTryQuestion(): Question | null {
  const { lobby, mode } = useParty();
  const isPlaying = useKnowledge(({ seating, isMatchOver }) => typeof seating?.seat === 'number' && !isMatchOver);
  return mode.daily === 'oneTry' && lobby.phase !== 'lobby' && isPlaying ? GIVE_UP_TRY : null;
}
