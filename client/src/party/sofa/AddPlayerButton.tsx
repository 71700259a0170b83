import { MAX_ON_SCREEN, MAX_PLAYERS } from '#shared/protocol/limits.ts';
import { useDevice } from '../../input/device.ts';
import { withNewSharer } from '../../input/sofa.ts';
import { useSofa } from '../../input/sofa-controllers.ts';
import { membersOf, sharersOf, useParty } from '../party-context.ts';

function addPlayer(): void {
  const sofa = useSofa.getState();
  // Someone who presses this with the mouse or the keyboard plays with those, so their pad is free for the friend.
  const isAtKeys = useDevice.getState() !== 'gamepad' && !sofa.sharers.some(({ holds }) => holds === 'keys');
  useSofa.setState(withNewSharer(isAtKeys ? { ...sofa, ownPort: null } : sofa, null) ?? sofa);
}

export function AddPlayerButton() {
  const { lobby, me } = useParty();
  const humans = membersOf(lobby).filter(({ role, bot }) => role === 'player' && bot === 0);
  const hasRoom = humans.length < MAX_PLAYERS && 1 + sharersOf(lobby, me).length < MAX_ON_SCREEN;
  if (me.role !== 'player' || !hasRoom) return null;
  return (
    <button type="button" className="choice" title="A friend plays at this screen, with a pad" onClick={addPlayer}>
      Add player
    </button>
  );
}
