import { Link } from 'wouter';
import { BannedSignOut } from '../account/BannedSignOut.tsx';
import { Entrance } from '../account/Entrance.tsx';
import { Privacy, SignInDetails } from '../account/OwnAccount.tsx';
import { useBan, usePlayer } from '../api/arcade.ts';
import { InviteLinksPanel } from '../invites/InviteLinksPanel.tsx';
import { Page } from '../ui/Page.tsx';

export default function AccountPage() {
  const player = usePlayer();
  const ban = useBan();
  return (
    <Page title="Account">
      {player && (
        <p className="row">
          <span>
            {player.isGuest ? 'You are playing as the guest' : 'You are signed in as'} <b>{player.name}</b>.
          </span>
          <Link href={`/players/${player.id}`}>Your profile</Link>
        </p>
      )}
      {ban && <BannedSignOut />}
      {player !== undefined && !ban && (
        <div className="panels" key={player?.id}>
          {player && !player.isGuest ? <SignInDetails player={player} /> : <Entrance guest={player} />}
          {player && <InviteLinksPanel />}
          {player && <Privacy player={player} />}
        </div>
      )}
    </Page>
  );
}
