// A real server runs the slowest levels that the formats accept, beside a bystander in a match of their own.
import { setTimeout as sleep } from 'node:timers/promises';
import { Action, Button, Cheat } from '#shared/games/worminator/controls.ts';
import type { OfferReceipt } from '#shared/protocol/levels.ts';
import { Bystander } from '../support/bystander.ts';
import { startRound, TestPlayer } from '../support/party.ts';
import { ServerProcess, signInGuest } from '../support/server-process.ts';
import { timeAnswers } from './levels/answers.ts';
import { WORST_LEVELS, WORST_MAZE } from './levels/worst.ts';

type Level = { game: string; name: string };

const ALL = [...WORST_LEVELS, WORST_MAZE];
const TRIALS: Record<string, { levels: Level[]; playMs: number }> = {
  nothing: { levels: [], playMs: 5000 },
  one: { levels: ALL.slice(0, 1), playMs: 10_000 },
  all: { levels: ALL, playMs: 15_000 },
  allFourTimes: { levels: [ALL, ALL, ALL, ALL].flat(), playMs: 15_000 },
};
const FIRING = { held: Button.Fire, pressed: 0, aim: 0 };
const STEER_EVERY_MS = 500;

const server = await (await ServerProcess.create()).start();
const bystander = await Bystander.join(server);

/** With a bot in every spare seat. */
async function host(level: Level): Promise<TestPlayer> {
  const guest = await signInGuest(server, 'Host');
  const { code } = await guest.call<OfferReceipt>('POST', 'api/party-levels', { level });
  const player = await TestPlayer.join(guest, code, server);
  for (let bot = level.game === 'mango' ? 7 : 3; bot > 0; bot--) player.send({ type: 'addBot', strength: 3 });
  return player;
}

/** The host runs no copy of the match, which would only slow this process, where the bystander is. */
async function play(player: TestPlayer, isOver: AbortSignal): Promise<void> {
  await startRound(player);
  const { session, party, knows } = player;
  if (!session || !knows.seating) return;
  session.hearUpdate = () => {};
  if (player.game.id !== 'worminator') return;
  const line = party.lineFor(knows.seating);
  // So that nobody dies, and the level never starts over.
  const value = Cheat.Godly | Cheat.Wealth | Cheat.RapidFire;
  line.sendInputs([{ at: 0, input: { kind: 'action', action: Action.SetCheats, value } }]);
  while (!isOver.aborted) {
    line.sendInputs([{ at: 0, input: { kind: 'controls', ...FIRING } }]);
    await sleep(STEER_EVERY_MS);
  }
}

const report: Record<string, object> = {};
for (const [name, { levels, playMs }] of Object.entries(TRIALS)) {
  const hosts: TestPlayer[] = [];
  bystander.startCounting();
  const answers = await timeAnswers(server, async () => {
    for (const level of levels) hosts.push(await host(level));
    const isOver = AbortSignal.timeout(playMs);
    // A round that is stopped in its countdown never starts.
    for (const player of hosts) play(player, isOver).catch(() => {});
    await sleep(playMs);
  });
  const stopped = hosts.filter(({ knows }) => knows.notice?.text.includes('too busy')).length;
  report[name] = { parties: hosts.length, stopped, ...answers, bystander: bystander.figures };
  for (const player of hosts) player.send({ type: 'leave' });
  await bystander.playsOn();
}
await server.remove();
console.log(JSON.stringify(report));
process.exit(0);
