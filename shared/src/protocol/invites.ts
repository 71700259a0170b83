// The invite links of a private arcade, which is one with a PASSPHRASE.
import { z } from 'zod';

export const InviteLink = z.object({
  id: z.string(),
  /** Null once that player has been deleted. */
  ownerName: z.string().nullable(),
  isYours: z.boolean(),
  /** Whose link its owner came in by. Null for the passphrase, or a deleted player. */
  invitedBy: z.string().nullable(),
  /** A revoked link lets nobody new in. It is listed for as long as those who came by it may stay. */
  isRevoked: z.boolean(),
  /** By browsers that were not in yet, and by chat apps that drew a preview. */
  timesUsed: z.int(),
});
export type InviteLink = z.infer<typeof InviteLink>;

/** `GET /api/invites` */
export const InviteLinks = z.object({
  /** The link that you pass on. Null in an arcade that is open to all. */
  current: z.object({ id: z.string(), link: z.string() }).nullable(),
  /** Those of yours that have been used or, for an admin, everyone's. */
  used: z.array(InviteLink),
});
export type InviteLinks = z.infer<typeof InviteLinks>;

/** `DELETE /api/invites/:id` */
export const Revocation = z.object({
  /** Whether everyone who came in by the link, and everyone whom they invited, is put out too. */
  removeInvited: z.boolean().default(false),
});
