import { z } from 'zod';
import { Instant } from './api.ts';
import { RunInfo } from './profiles.ts';

/** A person, a friend at their screen, or a bot. */
const Contender = z.object({
  id: z
    .string()
    .nullable()
    .describe("A player's id, with `+1` and so on for a sharer. Null for a bot or a deleted player."),
  name: z.string(),
});

const CrownFeat = z.enum(['won', 'defended']);
export type CrownFeat = z.infer<typeof CrownFeat>;

const Standing = z.object({
  name: z.string(),
  badge: z.int(),
  place: z.int(),
  points: z.int().nullable().describe('In a Cup.'),
  crown: CrownFeat.nullable().describe('In a Cup.'),
});

/** `GET /api/cups/:id` */
export const CupPodium = z.object({ id: z.string(), endedAt: Instant, podium: z.array(Standing) });
export type CupPodium = z.infer<typeof CupPodium>;

export const PastResult = z.object({
  id: z.int(),
  endedAt: Instant,
  cupId: z.string().nullable().describe('Null for a round.'),
  round: z.object({ game: z.string(), mode: z.string(), levelId: z.string() }).nullable(),
  /** Best first. */
  places: z.array(
    Standing.extend({
      ...Contender.shape,
      handicap: z.int(),
      ...RunInfo.pick({ replayId: true, isSealed: true, seat: true }).shape,
    }),
  ),
});
export type PastResult = z.infer<typeof PastResult>;

/** `GET /api/parties/:code/results`, newest first. */
export const PastResults = z.object({ results: z.array(PastResult), next: z.int().nullable() });
export type PastResults = z.infer<typeof PastResults>;

const Champion = Contender.extend({ badge: z.int(), since: Instant, defences: z.int() });
export type Champion = z.infer<typeof Champion>;

const PartyHeading = z.object({
  code: z.string(),
  name: z.string().nullable(),
  /** The most recently seen first. */
  members: z.array(Contender),
  /** Several if they shared the Cup. */
  champions: z.array(Champion),
  usedAt: Instant,
});
export type PartyHeading = z.infer<typeof PartyHeading>;

/** `GET /api/parties/:code/history` */
export const PartyHistory = PartyHeading.extend({
  /** Everyone who has played a round against someone else here, with the most rounds first. */
  records: z.array(
    Contender.extend({
      cupsWon: z.int(),
      against: z.array(Contender.extend({ won: z.int(), lost: z.int(), level: z.int() })),
    }),
  ),
  /** The best ranked run of the party on each current board. */
  bests: z.array(RunInfo),
});
export type PartyHistory = z.infer<typeof PartyHistory>;

/** `GET /api/me/parties`, the most recently used first. */
export const OwnParties = z.object({
  parties: z.array(PartyHeading.extend({ present: z.array(z.string()).describe('Who is in it now, by name.') })),
});
export type OwnParties = z.infer<typeof OwnParties>;
