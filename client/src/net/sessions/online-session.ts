import type { Rules } from '#shared/engine/rules.ts';
import { type Seating, seatsOf } from '#shared/protocol/news.ts';
import { unpackLevel } from '#shared/protocol/packed-level.ts';
import { ConfirmedMatch } from './confirmed-match.ts';
import { PredictedSession } from './predicted-session.ts';
import type { Line, OnlineSession } from './session.ts';
import { ViewSession } from './view-session.ts';
import { WatchedSession } from './watched-session.ts';

export function createOnlineSession({ locals, setup }: Seating, rules: Rules, line: Line): OnlineSession {
  const seats = seatsOf(locals);
  if (rules.clock === 'milliseconds') return new ViewSession(rules, seats, line);
  const confirmed = new ConfirmedMatch(
    rules,
    rules.load({ ...setup, level: unpackLevel(setup.level as Uint8Array) }),
    line,
  );
  return seats.length === 0 ? new WatchedSession(confirmed) : new PredictedSession(confirmed, seats, line);
}
