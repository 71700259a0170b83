import { Copy } from 'pixelarticons/react/Copy';
import { Globe } from 'pixelarticons/react/Globe';
import { Lock } from 'pixelarticons/react/Lock';
import { useWhyOff } from '../../api/arcade.ts';
import { useCurrentLink } from '../../invites/invites.ts';
import { RevokeButton } from '../../invites/RevokeButton.tsx';
import { Button } from '../../ui/Button.tsx';
import { copyLink } from '../../ui/copy-link.ts';
import { QrCode } from '../../ui/QrCode.tsx';
import { PartyName } from '../club/PartyName.tsx';
import { useKnowledge, useParty } from '../party-context.ts';

/** In a container, the server knows no address but the one that this page came by. */
const ONLY_HERE = /^https?:\/\/(localhost|127\.0\.0\.1|\[::1\])[:/]/;

export function InviteCard() {
  const { party, lobby, isHost } = useParty();
  const { link, linkId } = useCurrentLink(useKnowledge(({ inviteLink }) => inviteLink));
  const { code, isLocked, isPublic } = lobby;
  const whyUnlistable = useWhyOff('listedParties');
  const access = isLocked
    ? 'Locked: nobody new can join'
    : isPublic
      ? 'Listed: anyone can join'
      : 'Private: invite friends';
  return (
    <section className={linkId ? 'panel invite long-link' : 'panel invite'} aria-label="Invite">
      <PartyName />
      <div>
        <p className="muted">{access}</p>
        <p className="party-code digits">{code}</p>
        <p className="invite-link muted clipped">{link}</p>
        {linkId && <p className="muted">Newcomers need the link.</p>}
        {isHost && whyUnlistable && <p className="muted">{whyUnlistable}</p>}
        {ONLY_HERE.test(link) && (
          <p className="muted">Friends cannot open this link. Visit the arcade by its network address to get one.</p>
        )}
      </div>
      <QrCode text={link} label="The party's link as a QR code" />
      <div className="row action-row">
        <Button onClick={() => copyLink(link)}>
          <Copy />
          Copy link
        </Button>
        {isHost && (
          <>
            <Button aria-pressed={isLocked} onClick={() => party.send({ type: 'lock', isLocked: !isLocked })}>
              <Lock />
              Lock
            </Button>
            {!whyUnlistable && (
              <Button aria-pressed={isPublic} onClick={() => party.send({ type: 'list', isPublic: !isPublic })}>
                <Globe />
                List
              </Button>
            )}
          </>
        )}
        {linkId && <RevokeButton linkId={linkId} />}
      </div>
    </section>
  );
}
