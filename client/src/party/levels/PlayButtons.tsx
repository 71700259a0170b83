import { Button } from '../../ui/Button.tsx';
import { useLastParty } from '../last-party.ts';
import { useBringLevel } from './use-bring-level.ts';

/** Play always starts the player's own party on this very revision. Bringing it to another is a button of its own. */
export function PlayButtons({ levelId }: { levelId: string }) {
  const party = useLastParty();
  const { bring, isBusy } = useBringLevel();
  return (
    <>
      <Button isPrimary title="In a new party of your own" disabled={isBusy} onClick={() => bring({ levelId })}>
        Play
      </Button>
      {party && (
        <Button disabled={isBusy} onClick={() => bring({ levelId, party: party.code })}>
          Bring to party {party.code}
        </Button>
      )}
    </>
  );
}
