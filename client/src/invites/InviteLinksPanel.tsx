import type { InviteLink } from '#shared/protocol/invites.ts';
import { Button } from '../ui/Button.tsx';
import { copyLink } from '../ui/copy-link.ts';
import { Panel } from '../ui/Panel.tsx';
import { useInviteLinks } from './invites.ts';
import './invites.css';
import { RevokeButton } from './RevokeButton.tsx';

const describeUses = (times: number) => (times === 1 ? 'Used once' : `Used ${times} times`);

function UsedLink({ id, ownerName, isYours, invitedBy, isRevoked, timesUsed }: InviteLink) {
  const facts = [describeUses(timesUsed), isRevoked && 'revoked', invitedBy && !isYours && `invited by ${invitedBy}`];
  return (
    <li>
      <div>
        <b>{isYours ? 'Another link of yours' : `${ownerName ?? 'A deleted player'}’s link`}</b>
        <p className="muted">{facts.filter(Boolean).join(' · ')}</p>
      </div>
      <RevokeButton linkId={id} isRevoked={isRevoked} />
    </li>
  );
}

/** A member's own link to a private arcade, and the others that they may revoke. An open arcade shows nothing. */
export function InviteLinksPanel() {
  const { current, used = [] } = useInviteLinks() ?? {};
  if (!current) return null;
  const timesUsed = used.find(({ id }) => id === current.id)?.timesUsed;
  const others = used.filter(({ id }) => id !== current.id);
  return (
    <Panel title="Invite links">
      <p className="muted">
        This arcade is private. Your link lets a friend in without the passphrase, and so do your party links.
      </p>
      <div>
        <p className="clipped">{current.link}</p>
        <p className="muted">{timesUsed ? describeUses(timesUsed) : 'Not used yet'}</p>
      </div>
      <div className="row action-row">
        <Button onClick={() => copyLink(current.link)}>Copy link</Button>
        <RevokeButton linkId={current.id} />
      </div>
      {others.length > 0 && (
        <ul className="used-links">
          {others.map((link) => (
            <UsedLink key={link.id} {...link} />
          ))}
        </ul>
      )}
    </Panel>
  );
}
