import { useCurrentLink } from '../../invites/invites.ts';
import { QrCode } from '../../ui/QrCode.tsx';
import { useKnowledge, useParty } from '../party-context.ts';
import { StartsIn } from '../people/StartsIn.tsx';
import './big-screen.css';

/** The way in, for whoever looks at a big screen. It takes its size from the text around it. */
export function JoinCard() {
  const { lobby } = useParty();
  const { link, linkId } = useCurrentLink(useKnowledge(({ inviteLink }) => inviteLink));
  if (lobby.isLocked || !link) return null;
  const { host, pathname } = new URL('..', link);
  return (
    <section className="join-card" aria-label="Invite">
      <QrCode text={link} label="The party's link as a QR code" />
      <div>
        <p className="muted">{linkId ? 'Scan to join' : `Join at ${host}${pathname.replace(/\/$/, '')}`}</p>
        <p className="join-code digits">{lobby.code}</p>
      </div>
    </section>
  );
}

/** In place of the results' buttons, which nobody is there to press. */
export function NextOnBigScreen() {
  return (
    <div className="row next-on-big-screen">
      <JoinCard />
      <StartsIn />
    </div>
  );
}
