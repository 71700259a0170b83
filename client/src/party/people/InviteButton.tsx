import { useCurrentLink } from '../../invites/invites.ts';
import { Button } from '../../ui/Button.tsx';
import { copyLink } from '../../ui/copy-link.ts';
import { peopleOf, useKnowledge, useParty } from '../party-context.ts';

/** For someone who plays alone, and may never have seen the lobby and its link. */
export function InviteButton() {
  const { lobby } = useParty();
  const { link } = useCurrentLink(useKnowledge(({ inviteLink }) => inviteLink));
  if (peopleOf(lobby).length > 1 || lobby.isLocked) return null;
  return (
    <Button title="Copy a link that brings a friend here" onClick={() => copyLink(link)}>
      Invite a friend
    </Button>
  );
}
