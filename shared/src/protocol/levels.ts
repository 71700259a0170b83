import { z } from 'zod';
import { Id, Instant, Player } from './api.ts';
import { MAX_LEVEL_NAME_LENGTH } from './limits.ts';
import { CodeParams, Invite } from './parties-api.ts';

/** Its author can withdraw a level and list it again. Only an admin can hide one, or show it again. */
export const LevelStatus = z.enum(['listed', 'withdrawn', 'hidden']);
export type LevelStatus = z.infer<typeof LevelStatus>;

export const LevelCard = z.object({
  id: z.string(),
  game: z.string(),
  name: z.string(),
  /** Null once they have deleted their account, and for an example. */
  author: Player.nullable(),
  isExample: z.boolean().describe("It is one of the arcade's own."),
  status: LevelStatus,
  /** Matches played to their end, on any revision. */
  plays: z.int(),
  publishedAt: Instant,
  /** The newest. They count from 1. */
  revision: z.int(),
});
export type LevelCard = z.infer<typeof LevelCard>;

export const LevelQuery = z.object({
  game: Id.optional(),
  search: z
    .string()
    .trim()
    .max(MAX_LEVEL_NAME_LENGTH)
    .regex(/^\P{Cc}*$/u, 'A search cannot contain control characters.')
    .optional()
    .describe("Part of a level's name, or of its author's."),
  order: z.enum(['newest', 'played']).default('newest'),
  scope: z.enum(['listed', 'mine', 'hidden']).default('listed').describe('"hidden" is for admins.'),
  limit: z.coerce.number().int().min(1).max(100).default(12),
  after: z.coerce.number().int().min(0).max(1_000_000).default(0).describe('The "next" of the page before.'),
});
export type LevelQuery = z.infer<typeof LevelQuery>;

/** `GET /api/levels` */
export const LevelList = z.object({ levels: z.array(LevelCard), next: z.int().nullable() });
export type LevelList = z.infer<typeof LevelList>;

/** `GET /api/levels/:id`, and the answer to publishing. */
export const LevelDetails = LevelCard.extend({
  /** Then it is out of play whatever its status, and only an admin can open it. */
  isAuthorBanned: z.boolean(),
  /** Newest first. A party is started on one by its `levelId`. */
  revisions: z.array(z.object({ number: z.int(), levelId: z.string(), boardId: z.string(), createdAt: Instant })),
});
export type LevelDetails = z.infer<typeof LevelDetails>;

export const RevisionParams = z.object({ id: Id, number: z.coerce.number().int().min(1).max(1_000_000) });

/** `POST /api/party-levels`: a draft as its `level`, or a published revision by its `levelId`. */
export const LevelOffer = z.object({
  party: CodeParams.shape.code.optional().describe('If it has ended, or is left out, a new party is started.'),
  levelId: Id.optional(),
  level: z.unknown().optional(),
  draftId: z
    .string()
    .regex(/^[\w~-]{1,40}$/, 'A draft id is up to 40 ASCII letters, digits and the signs _ ~ -.')
    .optional()
    .describe('Tells your drafts apart. A draft replaces only your last one with the same game and id, or with none.'),
});
export type LevelOffer = z.infer<typeof LevelOffer>;

/** `GET /api/party-levels/:code` */
export const PartyStanding = z.object({
  /** Null if it is not going on now, or would not take a level from you. */
  party: z.object({ code: z.string(), isHost: z.boolean(), isPresent: z.boolean() }).nullable(),
});
export type PartyStanding = z.infer<typeof PartyStanding>;

export const OfferReceipt = Invite.extend({
  /** What the party calls it. */
  levelId: z.string(),
  /** It is what the party plays next. Otherwise it is in the lobby's list, for the host to pick. */
  isPicked: z.boolean(),
  /** The sender has the party open already, as in another tab. */
  isPresent: z.boolean(),
});
export type OfferReceipt = z.infer<typeof OfferReceipt>;
