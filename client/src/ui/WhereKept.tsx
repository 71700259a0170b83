import { Link } from 'wouter';
import { usePlayer } from '../api/arcade.ts';
import { removeAllItems } from '../personal/hand-over.ts';
import { takeOverItems, useFormerGuest, useItemsLoaded } from '../personal/owner.ts';
import { Button } from './Button.tsx';
import { ConfirmButton } from './ConfirmButton.tsx';

function FormerGuestOffer() {
  const guest = useFormerGuest();
  const isLoaded = useItemsLoaded() === 'complete';
  if (!guest || !isLoaded) return null;
  const question = {
    title: 'Erase them?',
    effect: `The drafts, keys and best times of ${guest.name} will be gone from this browser for good.`,
    verb: 'Erase',
  };
  return (
    <div className="panel stack">
      <p>
        This browser is no longer signed in as the guest <b>{guest.name}</b>, but it still has their settings, best
        times and drafts.
      </p>
      <div className="row">
        <Button onClick={() => takeOverItems(guest.id)}>They are mine</Button>
        <ConfirmButton question={question} onConfirm={() => removeAllItems(guest.id)}>
          Erase them
        </ConfirmButton>
      </div>
    </div>
  );
}

/** Says how safe this player's `things`, such as "drafts", really are, and what would make them safer. */
export function WhereKept({ things }: { things: string }) {
  const player = usePlayer();
  if (player === undefined) return null;
  if (player && !player.isGuest) {
    return <p className="muted">Your {things} are kept with your account, on every device where you sign in.</p>;
  }
  return (
    <>
      <p className="muted">
        {player
          ? `The arcade keeps your ${things}, but it knows a guest only in this browser and at this address.`
          : `Until you have a name, your ${things} are only in this browser, which may erase them.`}{' '}
        <Link href="/account">Register</Link> to have them anywhere.
      </p>
      <FormerGuestOffer />
    </>
  );
}
