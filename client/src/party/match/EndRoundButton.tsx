import { ConfirmButton } from '../../ui/ConfirmButton.tsx';
import { peopleOf, useKnowledge, useParty } from '../party-context.ts';
import { useTryQuestion } from './try-at-stake.ts';

/** The host's way from a match to the lobby. */
export function EndRoundButton() {
  const { party, lobby, isHost } = useParty();
  const isMatchOver = useKnowledge((knowledge) => knowledge.isMatchOver);
  const tryQuestion = useTryQuestion();
  if (!isHost) return null;
  if (lobby.bindingBecause) return <p className="muted">{lobby.bindingBecause}</p>;
  const isOnForOthers = lobby.phase !== 'results' && peopleOf(lobby).length > 1;
  const question = { title: 'End the round?', effect: 'It ends for everyone, with no results.', verb: 'End it' };
  return (
    <ConfirmButton
      question={tryQuestion ?? (isOnForOthers ? question : null)}
      onConfirm={() => party.send({ type: 'toLobby' })}
    >
      {isMatchOver && !isOnForOthers ? 'Lobby' : 'End round'}
    </ConfirmButton>
  );
}
