import { setTimeout as sleep } from 'node:timers/promises';
import type { PredictedSession } from '#client/net/sessions/predicted-session.ts';
import type { TimedInput } from '#shared/engine/input.ts';
import { readInputs } from '#shared/engine/input-codec.ts';
import { decodeReplay } from '#shared/engine/replay.ts';
import type { Body } from '#shared/engine/rules.ts';
import { MS_PER_TICK } from '#shared/engine/time.ts';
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

export interface BotPlayReport {
  /** Summed over the players. */
  playedMs: number;
  resyncs: number;
  /** The fastest that any other player was drawn moving in one frame, as a multiple of its top speed. */
  fastestGlide: number;
  /** How many steps of other players were measured. */
  glides: number;
}

/** Bots play round after round until the players' time in matches adds up to `playedMs`. */
export async function playWithBots({ players }: Trial, playedMs: number): Promise<BotPlayReport> {
  const report = { playedMs: 0, resyncs: 0, fastestGlide: 0, glides: 0 };
  const matches = new Set<ReturnType<typeof confirmedOf>>();
  for (const player of players) {
    let last: {
      session: unknown;
      localMs: number;
      positions: ReadonlyMap<number, Pick<Body, 'x' | 'y' | 'warps'>>;
    } | null = null;
    player.onFrame = (moment, localMs) => {
      const { session } = player;
      const positions = moment.positions as NonNullable<typeof last>['positions'];
      matches.add(confirmedOf(player));
      if (last?.session === session && player.hasStarted && !player.knows.isMatchOver) {
        report.playedMs += localMs - last.localMs;
        for (const { id, topSpeedX, topSpeedY } of confirmedOf(player).match?.bodies() ?? []) {
          const [from, to] = [last.positions.get(id), positions.get(id)];
          if (id >= players.length || id === session?.seat || !to || from?.warps !== to.warps) continue;
          const ticks = Math.hypot((to.x - from.x) / topSpeedX, (to.y - from.y) / topSpeedY);
          report.fastestGlide = Math.max(report.fastestGlide, ticks / ((localMs - last.localMs) / MS_PER_TICK));
          if (ticks > 0) report.glides++;
        }
      }
      last = { session, localMs, positions };
    };
    player.playAsBot();
  }
  while (report.playedMs < playedMs) {
    await sleep(200);
    for (const player of players) if (player.lobby.phase === 'results') player.send({ type: 'ready', isReady: true });
  }
  return { ...report, resyncs: [...matches].reduce((sum, { resyncs }) => sum + resyncs, 0) };
}
