// What both ends of a party's socket agree on, apart from the messages themselves.

/** Colyseus message types. They are numbers, so that each takes one byte. */
export const ToServer = {
  /** Bytes from `writeInputs`. None at all is a sign of life. */
  Inputs: 0,
  /** A `Command`, as JSON. */
  Command: 1,
  /** Bytes from `writePing`. */
  Ping: 2,
} as const;

export const ToClient = {
  /** Bytes from an `UpdateWriter`. */
  Update: 0,
  /** A `News`. */
  News: 1,
  /** Bytes from `writePong`. */
  Pong: 2,
  /** Bytes from `writeInputs`: other players' inputs as they arrived, each with the tick that it will count for. */
  Forwarded: 3,
} as const;

/** Why the server closed a socket. A sentence for the player comes with each. */
export const Dismissal = {
  /** It was kicked, or the party is locked, full or closed. */
  Refused: 4100,
  /** The same player has connected again. */
  Replaced: 4101,
  /** It sent something malformed or too large, or sent too much. */
  Misbehaved: 4102,
  /** It is not reading what it is sent. It may connect again. */
  TooSlow: 4103,
  /** The server is stopping. It may connect again. */
  Restarting: 4104,
  /** It asked to leave. */
  Left: 4105,
  /** The sign-in that it came with has ended. It may connect again with another. */
  SignInEnded: 4106,
} as const;
export type Dismissal = (typeof Dismissal)[keyof typeof Dismissal];

/** A server under load holds inputs for up to this long, which is three ticks. One with time to spare holds none. */
export const LONGEST_HOLD_MS = 50;

/** A seat that holds a button and sends nothing for this long lets go of it. */
export const STILL_AFTER_MS = 900;

/** So a client sends a sign of life this often while it holds one. That leaves room for a stall of half a second. */
export const HEARTBEAT_MS = 250;

/** An absent player's place in the party, and seat in the match, are kept for this long. */
export const SEAT_KEPT_MS = 60_000;

/** A client that shows how the round's matches stand asks this often. */
export const PROGRESS_EVERY_MS = 1000;

/** The last frame is left in view for a moment before the results cover it. */
export const LINGER_MS = 1000;

export const HANDICAPPED = 'A round with handicaps is neither ranked nor rated.';
export const TRY_SPENT = 'You have had your try at this daily. The next one comes at midnight UTC.';

/** By strength. */
export const BOT_NAMES = { 1: 'Rookie', 2: 'Keen', 3: 'Ace' } as const;

export const EMOTES = ['Hello!', 'Good game!', 'Well played!', 'Oops!', 'Help!', 'One more?'] as const;
