import unhomoglyph from 'unhomoglyph';
import { MAX_NAME_LENGTH } from '#shared/protocol/limits.ts';
import { StatusRefusal } from '../../refusals.ts';
import type { Tx } from '../database/database.ts';
import { lockEach } from '../database/locks.ts';

/** Spaces, blanks, and accents. The marks of other scripts stay: they are vowels, and tell real names apart. */
const IGNORED = /[\s\p{Default_Ignorable_Code_Point}\u2800]|[\u0300-\u036f]/gu;
const GUEST_SUFFIX = ' (guest)';

function bare(text: string): string {
  return text.normalize('NFKD').replace(IGNORED, '');
}

/** Equal for names that differ only in case, accents, width, spacing or look-alike capitals. */
export function nameKey(name: string): string {
  return bare(unhomoglyph(bare(name).toUpperCase())).toLowerCase();
}

/** Finds the players, or the levels, whose names hold this text. Prisma hands `contains` to LIKE as it is. */
export function nameHolds(text: string) {
  return { nameKey: { contains: nameKey(text).replace(/[\\%_]/g, '\\$&') } };
}

/** Shortens the name to make room, and never through the middle of a character. */
export function withSuffix(name: string, suffix: string, maxLength: number): string {
  return name.slice(0, maxLength - suffix.length).replace(/\p{Cs}$/u, '') + suffix;
}

/** The columns that hold a name. Some small letters look alike when their capitals do not: Greek nu and v. */
export function nameColumns(name: string) {
  return { name, nameKey: nameKey(name), lookKey: nameKey(unhomoglyph(bare(name))) };
}

function lookingLike(name: string) {
  const { nameKey, lookKey } = nameColumns(name);
  return { OR: [{ nameKey }, { lookKey }] };
}

/** Refuses a name that could pass for another player's account. It holds until the transaction ends. */
export async function requireFreeName(tx: Tx, name: string, playerId: string): Promise<void> {
  const { nameKey, lookKey } = nameColumns(name);
  await lockEach(tx, [nameKey, lookKey]);
  const owners = await tx.player.count({
    where: { ...lookingLike(name), accountKey: { not: null }, id: { not: playerId } },
  });
  if (owners > 0) throw new StatusRefusal(409, `"${name}" belongs to a registered player: sign in, or choose another.`);
}

/** Reserves a name for an account, and marks the guests who were already using it. Returns the account's columns. */
export async function claimName(tx: Tx, name: string, playerId: string) {
  await requireFreeName(tx, name, playerId);
  await tx.player.updateMany({
    where: { ...lookingLike(name), accountKey: null, id: { not: playerId } },
    data: nameColumns(withSuffix(name, GUEST_SUFFIX, MAX_NAME_LENGTH)),
  });
  return { ...nameColumns(name), accountKey: nameKey(name) };
}
