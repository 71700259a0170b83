// Friends who play at one person's screen. The page says who they are, afresh each time that it connects.
import { Refusal } from '#shared/engine/refusal.ts';
import type { SharerWish } from '#shared/protocol/commands.ts';
import { MAX_PLAYERS } from '#shared/protocol/limits.ts';
import { PlayerName } from '#shared/protocol/text.ts';
import { withMemberRenamed } from './contest.ts';
import { isPlayer, sharersOf } from './member.ts';
import { addSharer, remove, rename } from './roster.ts';
import type { Member, Party } from './state.ts';

/** Adds, renames and removes a person's sharers, until they are those that are wished for. */
export function share(party: Party, person: Member, wishes: readonly SharerWish[]): void {
  const named = wishes.map((wish) => ({ ...wish, name: checkedName(wish.name) }));
  for (const sharer of sharersOf(party, person)) {
    if (!named.some(({ slot }) => slot === sharer.slot)) remove(party, sharer);
  }
  for (const { slot, name, badge = -1 } of named) {
    const known = sharersOf(party, person).find((each) => each.slot === slot);
    const sharer = known ?? addSharer(party, person, slot, badge);
    if (!sharer) {
      turnAway(person, slot);
      continue;
    }
    sharer.favouriteBadge = badge;
    rename(party, sharer, name);
    party.programme.contest &&= withMemberRenamed(party.programme.contest, [sharer.id], sharer);
  }
}

function checkedName(typed: string): string {
  const name = PlayerName.safeParse(typed);
  if (!name.success) throw new Refusal(name.error.issues[0]?.message ?? '');
  return name.data;
}

function turnAway(person: Member, slot: number): void {
  const text = isPlayer(person)
    ? `A party has at most ${MAX_PLAYERS} players.`
    : 'Friends can share this screen once you have a seat.';
  person.link?.tell({ type: 'sharerGone', slot });
  person.link?.tell({ type: 'notice', text });
}
