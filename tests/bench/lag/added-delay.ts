// From the frame that reads a change of buttons to the first moment at which a friend's frame would have it, less the
// line's own delay. The waits for a frame, at both ends, are the screen's and are left out on both sides.
import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from '@colyseus/sdk';
import type { OnlineSession } from '#client/net/sessions/session.ts';
import type { Game } from '#shared/engine/game.ts';
import type { TickRules } from '#shared/engine/rules.ts';
import { findGame } from '#shared/games/registry.ts';
import { DelayingProxy } from '../../support/delaying-proxy.ts';
import type { TestPlayer } from '../../support/party.ts';
import type { ServerProcess } from '../../support/server-process.ts';
import { quantile } from '../rooms/figures.ts';
import { startServer } from '../rooms/servers.ts';
import { gather, TICKING_GAMES } from './gather.ts';
import { buttonsFor, numberIn, runFrames } from './numbered-changes.ts';

const ROUND_TRIPS_MS = [0, 40];
const PLAY_MS = 25_000;
const DRAIN_MS = 500;

/** When each change was made, and how long the friend took to have it or a later one. */
function startStopwatch(roundTripMs: number) {
  const madeAt: number[] = [];
  const addedMs: number[] = [];
  return {
    make: () => madeAt.push(performance.now()),
    isWaiting: () => addedMs.length < madeAt.length,
    see(number: number) {
      for (const at of madeAt.slice(addedMs.length, number)) addedMs.push(performance.now() - at - roundTripMs);
    },
    figures: () => ({
      medianMs: quantile(addedMs, 0.5),
      p95Ms: quantile(addedMs, 0.95),
      changes: madeAt.length,
      unseen: madeAt.length - addedMs.length,
    }),
  };
}

async function playFor(frame: Parameters<typeof runFrames>[0]): Promise<void> {
  const stop = runFrames(frame);
  await sleep(PLAY_MS);
  stop();
  await sleep(DRAIN_MS);
}

async function timeOurs(server: ServerProcess, gameId: string, roundTripMs: number) {
  const stopwatch = startStopwatch(roundTripMs);
  const game = findGame(gameId);
  const rules = game.rules as TickRules;
  /** The sender's seat, while the friend's prediction runs. */
  let watchedSeat = -1;
  const step: TickRules['step'] = (world, controls) => {
    stopwatch.see(numberIn(controls[watchedSeat]?.held ?? 0));
    rules.step(world, controls);
  };
  const games = [{ ...game, rules: { ...rules, step } } as Game];
  const { players, close } = await gather(server, gameId, 2, { roundTripMs, jitterMs: 0 }, games);
  const [sender, friend] = players as [TestPlayer, TestPlayer];

  function look(): void {
    if (!stopwatch.isWaiting()) return;
    watchedSeat = sender.session?.seat ?? -1;
    friend.drawFrame();
    watchedSeat = -1;
  }
  const session = friend.session as Required<OnlineSession>;
  for (const name of ['hearUpdate', 'hearForwarded'] as const) {
    const hear = session[name].bind(session);
    session[name] = (bytes) => {
      hear(bytes);
      look();
    };
  }
  // A change can come before the friend's clock has reached its tick.
  const looking = setInterval(look, 1);
  friend.startFrames();
  await playFor((number, isNew) => {
    if (isNew) stopwatch.make();
    sender.controls.held = buttonsFor(number);
    sender.drawFrame();
  });
  clearInterval(looking);
  await close();
  return stopwatch.figures();
}

/** The lighter of its two rooms, in which a player's yaw carries the number. */
async function timeTextbook(port: number, roundTripMs: number) {
  const stopwatch = startStopwatch(roundTripMs);
  const proxy = await DelayingProxy.start(port, { roundTripMs, jitterMs: 0 });
  const client = new Client(proxy.url);
  const sender = await client.create('maze');
  const friend = await client.joinById(sender.roomId);
  friend.onStateChange((state) => stopwatch.see(state.players.get(sender.sessionId)?.yaw ?? 0));
  await playFor((yaw, isNew) => {
    if (isNew) stopwatch.make();
    sender.send('input', { left: false, right: false, up: true, down: false, yaw });
  });
  await Promise.all([sender.leave(), friend.leave()]);
  proxy.close();
  return stopwatch.figures();
}

export async function measureAddedDelay(server: ServerProcess): Promise<object> {
  const peer = await startServer('textbook');
  const report: Record<string, object> = {};
  try {
    for (const roundTripMs of ROUND_TRIPS_MS) {
      const [textbook, worminator, mango] = await Promise.all([
        timeTextbook(peer.port, roundTripMs),
        ...TICKING_GAMES.map((game) => timeOurs(server, game, roundTripMs)),
      ]);
      const holdMs = 1000 * (await server.metrics())('tricade_input_hold_seconds');
      report[`at${roundTripMs}`] = { worminator, mango, textbook, holdMs };
    }
  } finally {
    await peer.stop();
  }
  return report;
}
