import { z } from 'zod';
import { CUP_ROUNDS } from '../engine/cup.ts';
import { MOST_HANDICAP } from '../engine/handicap.ts';
import { MAX_TEAMS } from '../engine/teams.ts';
import { MAX_ON_SCREEN, MAX_PLAYERS } from './limits.ts';

const Id = z.string().max(120);

export const Badge = z
  .int()
  .min(0)
  .max(MAX_PLAYERS - 1);

/** Whatever is left out takes its default. */
export const Wishes = z.object({
  game: Id,
  mode: Id.optional(),
  levelId: Id.optional(),
  options: z.record(Id, z.int()).optional(),
});
export type Wishes = z.infer<typeof Wishes>;

/** A friend at the sender's screen. Slot 0 is the sender's own, and a sharer's points stay with their slot. */
const SharerWish = z.object({
  slot: z
    .int()
    .min(1)
    .max(MAX_ON_SCREEN - 1),
  name: z.string(),
  badge: Badge.optional(),
});
export type SharerWish = z.infer<typeof SharerWish>;

const command = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({ type: z.literal(type), ...shape });

const MEMBER_COMMANDS = [
  /** A line that is sent again with the same key, as after a dropped link, is said once. */
  command('chat', { text: z.string(), key: Id.optional() }),
  command('ready', { isReady: z.boolean() }),
  /** On the results screen. A vote for the same game is a call for a rematch. */
  command('vote', { game: Id }),
  /** Only for the screen of the lobby's `pickerId`. */
  command('pickEvent', { event: Id }),
  command('role', { role: z.enum(['player', 'watcher']) }),
  /** The badge that the sender would like, now or as soon as it is free. */
  command('badge', { badge: Badge }),
  /** Everyone who shares the sender's screen. Whoever is not named any more leaves the party. */
  command('share', { sharers: z.array(SharerWish).max(MAX_ON_SCREEN - 1) }),
  command('leave', {}),
  /** Only for someone who plays alone. */
  command('restart', {}),
] as const;

/** These go to the round that is on, and mean nothing in the lobby. */
const ROUND_COMMANDS = [
  /** The game is loaded, or the client disagrees with the server: either way it wants the match as it stands. */
  command('follow', { seatingId: z.int() }),
  /** A client that draws says before it follows that it has no picture yet, and again once it has. The clock waits. */
  command('picture', { seatingId: z.int(), isShown: z.boolean() }),
  command('watchNextSquad', {}),
  command('fetchReplay', {}),
  command('fetchProgress', {}),
  /** Only someone who plays alone can pause, or skip the countdown. */
  command('pause', { isPaused: z.boolean() }),
  command('skipCountdown', {}),
] as const;

const HOST_COMMANDS = [
  command('select', { wishes: Wishes }),
  /** Changes only what it names, so that two changes in quick succession cannot undo each other. */
  command('adjust', Wishes.pick({ levelId: true, options: true }).shape),
  /** Takes up one of the host's runs of the game: by default, their furthest in the mode that is picked. */
  command('continue', { runId: Id.optional(), startsAtOnce: z.boolean().optional() }),
  /** Changes only what it names. A Cup of 0 rounds is none. */
  command('cup', {
    rounds: z.union([z.literal(0), z.int().min(CUP_ROUNDS.least).max(CUP_ROUNDS.most)]).optional(),
    isLastPicking: z.boolean().optional(),
  }),
  command('tickEvent', { event: Id, isTicked: z.boolean() }),
  /** Gives up a Cup or a series, with its standings. */
  command('endContest', {}),
  /** How many teams, or rival squads, the picked game is played in. */
  command('teams', { count: z.int().min(1).max(MAX_TEAMS) }),
  /** Those who share a screen move together. */
  command('moveToTeam', {
    memberId: Id,
    team: z
      .int()
      .min(0)
      .max(MAX_PLAYERS - 1),
  }),
  command('mixTeams', { by: z.enum(['chance', 'rating']) }),
  /** Whether handicaps follow the party's results. It holds from the next round on. */
  command('evenUp', { isOn: z.boolean() }),
  command('handicap', { memberId: Id, handicap: z.int().min(0).max(MOST_HANDICAP) }),
  command('addBot', { strength: z.literal([1, 2, 3]) }),
  /** Removes a bot or a sharer too. */
  command('kick', { memberId: Id }),
  command('handOver', { memberId: Id }),
  /** An empty name takes the name away. */
  command('name', { name: z.string() }),
  command('lock', { isLocked: z.boolean() }),
  command('list', { isPublic: z.boolean() }),
  /** Calls a ready check or, if one is running or all are ready, starts. */
  command('start', {}),
  /** Calls off a ready check, ends a round, or leaves the results. */
  command('toLobby', {}),
] as const;

/** All that a client may say, apart from its inputs. */
export const Command = z.discriminatedUnion('type', [...MEMBER_COMMANDS, ...ROUND_COMMANDS, ...HOST_COMMANDS]);
export type Command = z.infer<typeof Command>;

export type HostCommand = z.infer<(typeof HOST_COMMANDS)[number]>;
export type RoundCommand = z.infer<(typeof ROUND_COMMANDS)[number]>;
export type MemberCommand = z.infer<(typeof MEMBER_COMMANDS)[number]>;

const HOST_TYPES = new Set<string>(HOST_COMMANDS.map(({ shape }) => shape.type.value));
const ROUND_TYPES = new Set<string>(ROUND_COMMANDS.map(({ shape }) => shape.type.value));

export function isForRound(given: Command): given is RoundCommand {
  return ROUND_TYPES.has(given.type);
}

export function isForHost(given: Command): given is HostCommand {
  return HOST_TYPES.has(given.type);
}
