import { setTimeout as sleep } from 'node:timers/promises';
import type { PredictedSession } from '#client/net/sessions/predicted-session.ts';
import type { TimedInput } from '#shared/engine/input.ts';
import { readInputs } from '#shared/engine/input-codec.ts';
import { decodeReplay } from '#shared/engine/replay.ts';
import type { TestArcade } from './arcade.ts';
import { BAD_WIFI, DelayingProxy } from './delaying-proxy.ts';
import { createParty, startRound, TestPlayer } from './party.ts';

/** No game has a button this high, so a test can press it and find it again in the replay. */
export const SPARE_BUTTON = 1 << 29;

export const confirmedOf = (player: TestPlayer) => (player.session as PredictedSession).confirmed;

export interface Trial {
  players: [TestPlayer, ...TestPlayer[]];
  close(): void;
}

/** A party whose players are all on bad Wi-Fi, at the start of a round. */
export async function startTrial(arcade: TestArcade, game: string, size: number): Promise<Trial> {
  const proxy = await DelayingProxy.start(arcade.port, BAD_WIFI);
  const guests = await Promise.all(Array.from({ length: size }, (_, index) => arcade.guest(`Player ${index + 1}`)));
  const code = await createParty(guests[0] as (typeof guests)[0], { game });
  const players = (await Promise.all(guests.map((guest) => TestPlayer.join(guest, code, proxy)))) as Trial['players'];
  await startRound(...(players.map((player) => player.startFrames()) as Trial['players']));
  return {
    players,
    close() {
      for (const player of players) player.close();
      proxy.close();
    },
  };
}

export async function countTaps(player: TestPlayer): Promise<number> {
  const { inputs } = decodeReplay((await player.party.fetchReplay()) as Uint8Array);
  const isTap = ({ seat, input }: TimedInput) =>
    seat === player.session?.seat && input.kind === 'controls' && input.pressed & SPARE_BUTTON;
  // Two presses in one tick would be felt as one.
  return new Set([...readInputs(inputs)].filter(isTap).map(({ at }) => at)).size;
}

/**
 * Bots play round after round until the players' time in matches adds up to `playedMs`. Answers with how often any
 * player's copy of a match differed from the server's.
 */
export async function countResyncsInBotPlay({ players }: Trial, playedMs: number): Promise<number> {
  let soFarMs = 0;
  const matches = new Set<ReturnType<typeof confirmedOf>>();
  for (const player of players) {
    let last: { session: unknown; localMs: number } | null = null;
    player.onFrame = (_moment, localMs) => {
      const { session } = player;
      matches.add(confirmedOf(player));
      if (last?.session === session && player.hasStarted && !player.knows.isMatchOver) {
        soFarMs += localMs - last.localMs;
      }
      last = { session, localMs };
    };
    player.playAsBot();
  }
  while (soFarMs < playedMs) {
    await sleep(200);
    for (const player of players) if (player.lobby.phase === 'results') player.send({ type: 'ready', isReady: true });
  }
  return [...matches].reduce((sum, { resyncs }) => sum + resyncs, 0);
}
