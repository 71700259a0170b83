// What people wait for, through a real server process, while a bystander's match shows whether its ticks were held up.
import { type Controls, idleControls } from '#shared/engine/input.ts';
import { Playback } from '#shared/engine/playback.ts';
import { Referee } from '#shared/engine/referee.ts';
import { decodeReplay, encodeReplay } from '#shared/engine/replay.ts';
import { createRulesModule } from '#shared/engine/rules-module.ts';
import { createSetup, select } from '#shared/engine/selection.ts';
import { seconds } from '#shared/engine/time.ts';
import { Action } from '#shared/games/minefield/moves.ts';
import { Button } from '#shared/games/worminator/controls.ts';
import { worminator } from '#shared/games/worminator/game.ts';
import type { Wishes } from '#shared/protocol/commands.ts';
import { Visitor } from '../support/arcade.ts';
import { createParty, startRound, TestPlayer, until } from '../support/party.ts';
import { ServerProcess, signInGuest } from '../support/server-process.ts';
import { heaviestLevel } from './rooms/levels.ts';

const ACCOUNT = { name: 'Account', password: 'a long enough password' };
const HEAVIEST = { game: 'worminator', levelId: heaviestLevel('worminator') };
const report: Record<string, number> = {};

async function time<Value>(name: string, work: () => Value | Promise<Value>): Promise<Value> {
  const startedAt = performance.now();
  const value = await work();
  report[`${name}Ms`] = Math.round(performance.now() - startedAt);
  return value;
}

const server = await ServerProcess.create();
// Tests start from a copy of a blank database, and a first start has none.
await server.remove();
await time('firstStart', () => server.start());
await server.stop();
await time('laterStart', () => server.start());

async function hostParty(wishes: Partial<Wishes>): Promise<TestPlayer> {
  const guest = await signInGuest(server, 'Host');
  return TestPlayer.join(guest, await createParty(guest, wishes), server);
}

const bystander = (await hostParty({ game: 'worminator' })).startFrames();
await startRound(bystander);
const gaps = { lastAt: performance.now(), longestMs: 0 };
const session = bystander.session as NonNullable<typeof bystander.session>;
session.hearUpdate = () => {
  gaps.longestMs = Math.max(gaps.longestMs, performance.now() - gaps.lastAt);
  gaps.lastAt = performance.now();
};
bystander.stopFrames();

const guest = await time('guestSignIn', () => signInGuest(server, 'Guest'));
await time('register', () => new Visitor(server).call('POST', 'api/accounts', ACCOUNT));
await time('signIn', () => new Visitor(server).call('POST', 'api/sessions', ACCOUNT));

/** From the press of Start to the first frame that has something to draw. */
async function timeStart(name: string, wishes: Partial<Wishes>): Promise<TestPlayer> {
  const player = await hostParty(wishes);
  await time(name, async () => {
    player.send({ type: 'start' });
    await until(() => player.knows.timeline.startsAt);
    player.send({ type: 'skipCountdown' });
    await until(() => player.drawFrame());
  });
  return player;
}
const small = await timeStart('startFirstLevel', { game: 'worminator' });
const large = await timeStart('startHeaviestLevel', HEAVIEST);
const late = await time('joinMidMatch', async () => {
  const player = await TestPlayer.join(guest, large.lobby.code, server);
  await until(() => player.drawFrame());
  return player;
});
const players = [small, large, late];

for (const [name, side] of Object.entries({ minefield30: 30, minefield100: 100 })) {
  const options = { width: side, height: side, mines: Math.round(0.15 * side * side) };
  const player = await timeStart(`${name}Deal`, { game: 'minefield', mode: 'race', levelId: 'custom', options });
  const before = player.moment?.confirmedView;
  await time(`${name}Click`, async () => {
    player.act(Action.Flag, 0);
    await until(() => player.drawFrame()?.confirmedView !== before);
  });
  players.push(player);
}
report.longestGapBetweenUpdatesMs = Math.round(gaps.longestMs);
for (const player of [bystander, ...players]) player.close();
await server.remove();

/** A player who runs to and fro, jumping and firing, with about eight changes of keys a second. */
function restlessControls(tick: number): Controls {
  const way = tick % seconds(20) < seconds(12) ? Button.Right : Button.Left;
  return { ...idleControls(), held: way | (tick % 30 < 15 ? Button.Jump : 0) | (tick % 28 < 20 ? Button.Fire : 0) };
}

// These run in the browser, on the same code.
for (const minutes of [6, 60]) {
  const referee = new Referee(worminator, createSetup(worminator, select(worminator, HEAVIEST), [0], 'waits'), 'waits');
  for (let tick = 0; tick < seconds(60 * minutes) && !referee.match.isOver; tick++) {
    referee.submit(0, { kind: 'controls', ...restlessControls(tick) });
    referee.advanceTo(tick + 1);
  }
  const file = encodeReplay({ ...referee.recording(), rulesId: '', hash: '', names: ['Player'] });
  const replay = decodeReplay(file);
  const name = `${Math.round(replay.length / seconds(60))}Minutes`;
  await time(`loadSaveOf${name}`, () => Referee.resume(worminator, decodeReplay(file)));
  const playback = new Playback(createRulesModule(worminator.rules), replay);
  await time(`firstSeekToEndOf${name}`, () => playback.seek(replay.length));
  await time(`laterSeekIn${name}`, () => playback.seek(replay.length / 2 - 1));
}
console.log(JSON.stringify(report));
