// Keeps a party in step with who its people are, as they are renamed, signed out, merged, banned or deleted.
import { Dismissal } from '#shared/protocol/party-link.ts';
import { rekeyHandicaps } from '../../store/parties.ts';
import type { HeldSignIn, SignInChange } from '../../store/players/sign-ins.ts';
import { withMemberRenamed } from './contest.ts';
import { withPlayerRenamed } from './handicaps.ts';
import { passCrownToAccount } from './history.ts';
import { findMember, peopleOf } from './member.ts';
import { rename, sendAway } from './roster.ts';
import type { Identity, Party } from './state.ts';

const SIGN_IN_ENDED = 'You have been signed out on this device.';

export function signInsOf(party: Party): HeldSignIn[] {
  return peopleOf(party).map(({ id, ownName, outfit, link }) => ({
    playerId: id,
    name: ownName,
    outfit,
    tokenHash: link?.tokenHash ?? null,
  }));
}

/** A device whose sign-in has ended loses its link. Its player keeps the seat, and may be back with a new sign-in. */
export function applyChange(party: Party, held: HeldSignIn, { player, isSignedIn }: SignInChange): void {
  const member = findMember(party, held.playerId);
  if (!member) return;
  if (!player || player.isBanned) {
    const reason = player ? 'An admin has banned you from this arcade.' : 'Your player has been deleted.';
    sendAway(party, member, Dismissal.Refused, reason);
    if (!player) party.handicaps = rekeyHandicaps(party.handicaps, (id) => (id === member.id ? null : id));
    return;
  }
  recognise(party, { ...player, formerIds: player.id === held.playerId ? [] : [held.playerId] });
  const { link } = member;
  if (!isSignedIn && link?.tokenHash === held.tokenHash) link.dismiss(Dismissal.SignInEnded, SIGN_IN_ENDED);
}

/** Whatever the player's former selves had here becomes theirs: the seat, the points and the role of host. */
export function recognise(party: Party, { id, name, outfit = '', formerIds }: Identity): void {
  const { programme } = party;
  if (formerIds.includes(party.hostId)) party.hostId = id;
  for (const former of party.members.filter((member) => formerIds.includes(member.id))) {
    if (findMember(party, id)) sendAway(party, former, Dismissal.SignInEnded, SIGN_IN_ENDED);
    else former.id = id;
  }
  const member = findMember(party, id);
  if (!member) return;
  rename(party, member, name);
  member.outfit = outfit;
  passCrownToAccount(party, formerIds, id);
  party.handicaps = withPlayerRenamed(party.handicaps, formerIds, id);
  programme.contest &&= withMemberRenamed(programme.contest, [id, ...formerIds], member);
}
