import { type SchemaType, schema, t } from '@colyseus/schema';
import type { BotStrength } from '../engine/rules.ts';

/** Someone who is `waiting` watches, and becomes a player as soon as there is room. */
export type Role = 'player' | 'waiting' | 'watcher';

export type Phase = 'lobby' | 'loading' | 'playing' | 'results';

export const MemberState = schema(
  {
    /** A person's is their player id. */
    id: t.string().default(''),
    name: t.string().default(''),
    role: t.string<Role>().default('watcher'),
    /** Which colour and shape is theirs. Only players have one. */
    badge: t.int8().default(-1),
    /** The ids of what they wear, joined by spaces. */
    outfit: t.string().default(''),
    bot: t.uint8<BotStrength>().default(0),
    /** For a sharer, the id of the member whose screen they play at. It is empty for anyone else. */
    sharesWith: t.string().default(''),
    /** Which of that screen's players they are. The member who opened it is 0. */
    slot: t.uint8().default(0),
    /** Their team, squad or match in the next round, or -1 if they will have no seat. */
    team: t.int8().default(-1),
    /** In the next round. */
    handicap: t.uint8().default(0),
    /** They are the party's champion. */
    hasCrown: t.boolean().default(false),
    /** A watcher that shows the party to a room. */
    isBigScreen: t.boolean().default(false),
    /** Their link is closed or silent. */
    isAway: t.boolean().default(false),
    isReady: t.boolean().default(false),
    /** The game that they want next. */
    vote: t.string().default(''),
    /** The selection is a daily with one try, and they have had theirs. */
    hasSpentTry: t.boolean().default(false),
    /** The host has removed them, and they go once their match is over. */
    isBeingRemoved: t.boolean().default(false),
    pingMs: t.uint16().default(0),
  },
  'Member',
);
export type MemberState = SchemaType<typeof MemberState>;

/** A draft or a published level that has been brought to the party. */
export const CustomLevelState = schema(
  {
    id: t.string().default(''),
    game: t.string().default(''),
    name: t.string().default(''),
    briefing: t.string().default(''),
    width: t.uint16().default(0),
    height: t.uint16().default(0),
    maxPlayers: t.uint8().default(0),
    modes: t.array('string'),
    isPublished: t.boolean().default(false),
  },
  'CustomLevel',
);

/** The lobby, as Colyseus keeps it in step with every client. No part of a match is in it. */
export const PartyState = schema(
  {
    code: t.string().default(''),
    /** Empty until the host gives it one. */
    name: t.string().default(''),
    /** It goes up as the party's history is stored, so that a page knows when to read that again. */
    historyVersion: t.uint16().default(0),
    /** The Cup whose final results are on show is at `cups/<this>`. Empty at any other time. */
    cupId: t.string().default(''),
    hostId: t.string().default(''),
    isLocked: t.boolean().default(false),
    /** It is listed, and quick play sends strangers to it. */
    isPublic: t.boolean().default(false),
    members: t.map(MemberState),
    phase: t.string<Phase>().default('lobby'),
    /** Why the host cannot end the round that is on. Empty if they can. */
    bindingBecause: t.string().default(''),

    /** The selection of the round that is on or, in the lobby, of the one to come. */
    game: t.string().default(''),
    mode: t.string().default(''),
    levelId: t.string().default(''),
    options: t.map('number'),
    customLevels: t.map(CustomLevelState),
    /** The checkpoint that the selection continues from. Empty for a standard start. */
    runId: t.string().default(''),
    /** Empty unless the options do not fit together, so that no round can start. */
    unplayableBecause: t.string().default(''),
    /** Empty if the selection can earn a row on a leaderboard. */
    unrankedBecause: t.string().default(''),
    /** How many teams the next round has or, in a mode without teams, how many matches. */
    teamCount: t.uint8().default(0),
    /** The range that the host can pick that number from. */
    leastTeams: t.uint8().default(0),
    mostTeams: t.uint8().default(0),
    /** Handicaps follow the party's results. */
    isEvenedUp: t.boolean().default(false),
    /** The round whose results are on show would have been better with handicaps. */
    wasLopsided: t.boolean().default(false),
    /** 0 is no Cup. */
    cupRounds: t.uint8().default(0),
    /** Every event that a Cup could play, and whether this party's does. */
    cupEvents: t.map('boolean'),
    /** Between a Cup's rounds, its last-placed player picks the next. */
    isLastPicking: t.boolean().default(false),
    /** The member who has that pick just now. Empty if nobody has. */
    pickerId: t.string().default(''),

    /** On the server's clock: when the next round starts, ready or not. 0 if no start is on its way. */
    readyBy: t.float64().default(0),
  },
  'Party',
);
export type PartyState = SchemaType<typeof PartyState>;

/** The same as plain data, which is how pages read it. */
export type Lobby = ReturnType<PartyState['toJSON']>;
export type LobbyMember = ReturnType<MemberState['toJSON']>;
