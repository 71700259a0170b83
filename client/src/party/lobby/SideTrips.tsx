import { hasEditor } from '../../games/registry.ts';
import { NewTabLink } from '../../ui/NewTabLink.tsx';
import { useParty } from '../party-context.ts';

/** Links from the lobby to practice, and to the pages that send a level back to it with one click. */
export function SideTrips() {
  const { lobby, game, mode } = useParty();
  const canPractise = !mode.daily && !lobby.customLevels[lobby.levelId];
  const selection = new URLSearchParams({ mode: mode.id, level: lobby.levelId });
  for (const [option, value] of Object.entries(lobby.options)) selection.set(option, String(value));
  return (
    <p className="muted side-trips">
      {canPractise && (
        <>
          <NewTabLink href={`practice/${game.id}?${selection}`}>Practise this level</NewTabLink>, unranked.{' '}
        </>
      )}
      {hasEditor(game.id) && (
        <>
          Bring <NewTabLink href={`levels?game=${game.id}`}>a published level</NewTabLink>, or{' '}
          <NewTabLink href="editor">your own</NewTabLink>.
        </>
      )}
    </p>
  );
}
