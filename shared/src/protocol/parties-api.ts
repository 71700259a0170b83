import { z } from 'zod';
import { Badge, Wishes } from './commands.ts';
import { PARTY_CODE_LENGTH } from './limits.ts';

/** As people read it out and type it: in either case, and perhaps with spaces or a dash. */
export const CodeParams = z.object({
  code: z
    .string()
    .max(PARTY_CODE_LENGTH * 4, `A party code has ${PARTY_CODE_LENGTH} characters.`)
    .overwrite((code) => code.replace(/[\s-]/g, '').toUpperCase())
    .regex(new RegExp(`^[A-Z0-9]{${PARTY_CODE_LENGTH}}$`), `A party code has ${PARTY_CODE_LENGTH} letters and digits.`),
});

/** `POST /api/parties`. With no game, the party starts on the first. A lap of a Cup has a round for each game. */
export const NewParty = Wishes.partial().extend({ cupLaps: z.int().min(0).max(3).default(0) });

/** `POST /api/quick-play` */
export const QuickPlay = Wishes.pick({ game: true });

export const Invite = z.object({ code: z.string(), link: z.string() });
export type Invite = z.infer<typeof Invite>;

/** `POST /api/parties/:code/seats`. The player gets the badge if it is free. A big screen only watches. */
export const SeatWish = z.object({ badge: Badge.optional(), isBigScreen: z.boolean().optional() }).nullish();

/** The answer to a `SeatWish`. The Colyseus SDK's `consumeSeatReservation` takes the reservation. */
export const Admission = Invite.extend({
  reservation: z.object({
    name: z.string(),
    roomId: z.string(),
    processId: z.string().optional(),
    sessionId: z.string(),
    /** With several processes: the path under the arcade's address that leads to the party's own. */
    publicAddress: z.string().optional(),
  }),
});
export type Admission = z.infer<typeof Admission>;

export const OpenParty = z.object({
  code: z.string(),
  hostName: z.string(),
  game: z.string(),
  mode: z.string(),
  /** People, not bots. */
  players: z.int(),
  isPlaying: z.boolean(),
});
export type OpenParty = z.infer<typeof OpenParty>;

/** `GET /api/parties` */
export const OpenParties = z.object({ parties: z.array(OpenParty) });
export type OpenParties = z.infer<typeof OpenParties>;
