// What players of Mango Quest are shown against what the server then confirms, with bots behind the delaying proxy.
import { setTimeout as sleep } from 'node:timers/promises';
import type { PredictedSession } from '#client/net/sessions/predicted-session.ts';
import { BOT_STRENGTHS, followCatches, type Tally } from '../../support/catch-tally.ts';
import { DelayingProxy } from '../../support/delaying-proxy.ts';
import { createParty, startRound, TestPlayer } from '../../support/party.ts';
import { signInGuest } from '../../support/server-process.ts';

const ROUND_TRIPS_MS = [40, 150];
const JITTER_MS = 10;
/** A party makes only a few catches a minute, so several play at once. */
const PARTIES_PER_LINE = 4;
const PLAYED_MS = 35_000;

type Server = { url: string; port: number };

/** Starts a round of Versus, and answers with the function that ends it and adds it to a tally. */
async function startParty(server: Server, proxy: DelayingProxy): Promise<(tally: Tally) => void> {
  const guests = await Promise.all(BOT_STRENGTHS.map((_, seat) => signInGuest(server, `Player ${seat + 1}`)));
  const code = await createParty(guests[0] as (typeof guests)[0], { game: 'mango', levelId: 'courtyard' });
  const players: TestPlayer[] = [];
  for (const guest of guests) players.push(await TestPlayer.join(guest, code, proxy));
  await startRound(...(players as [TestPlayer]));
  const followers = players.map((player, seat) => {
    const follower = followCatches(player.session as PredictedSession);
    // The first frame has what happened before anyone was following.
    player.drawFrame();
    player.onFrame = follower.onFrame;
    player.playAsBot(BOT_STRENGTHS[seat]);
    return follower;
  });
  return (tally) => {
    for (const player of players) player.close();
    for (const follower of followers) follower.addTo(tally);
  };
}

async function measureLine(server: Server, roundTripMs: number, playedMs: number) {
  const proxy = await DelayingProxy.start(server.port, { roundTripMs, jitterMs: JITTER_MS });
  const endings = await Promise.all(Array.from({ length: PARTIES_PER_LINE }, () => startParty(server, proxy)));
  await sleep(playedMs);
  const tally: Tally = {};
  for (const end of endings) end(tally);
  proxy.close();
  return { roundTripMs, ...tally };
}

/** For each kind of event: how many were celebrated, how many of those were undone, and how many cues came true. */
export async function measureCatches(server: Server, playedMs = PLAYED_MS): Promise<object> {
  const lines = await Promise.all(ROUND_TRIPS_MS.map((roundTripMs) => measureLine(server, roundTripMs, playedMs)));
  return { playedBy: 'bots', parties: PARTIES_PER_LINE, seconds: playedMs / 1000, jitterMs: JITTER_MS, lines };
}
