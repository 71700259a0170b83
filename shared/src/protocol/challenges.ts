import { z } from 'zod';
import { MAX_SEATS } from '../engine/input.ts';
import { Id, Instant, Player } from './api.ts';

/** `POST /api/challenges` */
export const NewChallenge = z.object({
  matchId: Id,
  seat: z
    .int()
    .min(0)
    .max(MAX_SEATS - 1),
});

export const ChallengeLink = z.object({ id: z.string(), link: z.string() });
export type ChallengeLink = z.infer<typeof ChallengeLink>;

const Mark = z.object({
  isCleared: z.boolean().describe('The end of a co-operative level was reached.'),
  objection: z.string().nullable().describe('Why the finish is not a fair one.'),
  score: z.int(),
  stats: z.record(z.string(), z.number()),
});

const Verdict = z.enum(['won', 'level', 'lost']).describe('Against the ghost.');
export type ChallengeVerdict = z.infer<typeof Verdict>;

/** `GET /api/challenges/:id` */
export const Challenge = z.object({
  id: z.string(),
  game: z.string(),
  mode: z.string(),
  levelId: z.string(),
  createdAt: Instant,
  sender: Player,
  /** The run to beat. */
  run: Mark.extend({ name: z.string(), playerId: z.string().nullable(), replayId: z.string(), seat: z.int() }),
  /** Each player's best try, the best first. */
  answers: z.array(Mark.extend({ player: Player, verdict: Verdict, tries: z.int(), triedAt: Instant })),
});
export type Challenge = z.infer<typeof Challenge>;

/** `POST /api/challenges/:id/tries` */
export const ChallengeTry = Mark.extend({ verdict: Verdict });
export type ChallengeTry = z.infer<typeof ChallengeTry>;

/** `GET /api/me/challenges`: those that you sent or raced, with the latest news first. */
export const OwnChallenges = z.object({ challenges: z.array(Challenge) });
export type OwnChallenges = z.infer<typeof OwnChallenges>;
