import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import type { Summary } from '#shared/engine/recording.ts';
import { seconds } from '#shared/engine/time.ts';
import { Action } from '#shared/games/worminator/controls.ts';
import { Modes } from '#shared/games/worminator/expedition/plan.ts';
import type { Level } from '#shared/games/worminator/level/format.ts';
import type { State, View } from '#shared/games/worminator/state.ts';
import type { Invite } from '#shared/protocol/parties-api.ts';
import type { Progress } from '#shared/protocol/progress.ts';
import { type Guest, TestArcade } from '../support/arcade.ts';
import { linesOf, refusalOf, tricade } from '../support/command.ts';
import { liveTable } from '../support/hands.ts';
import { createParty, startRound, TestPlayer, until } from '../support/party.ts';

const folder = mkdtempSync(join(tmpdir(), 'tricade-expedition-'));
let arcade: TestArcade;
beforeAll(async () => {
  arcade = await TestArcade.start();
});
afterAll(async () => {
  rmSync(folder, { recursive: true });
  await arcade.close();
});

async function sitIn(guest: Guest, code: string): Promise<TestPlayer> {
  const player = await TestPlayer.join(guest, code, { url: arcade.url, isPatient: true });
  onTestFinished(() => player.close());
  return player.startFrames();
}

test('level generate prints one level to a line, and level check reads such lines', async () => {
  const levels = linesOf<Level>(await tricade(['level', 'generate', 'worminator', '--seed', 'a']));
  expect(levels).toHaveLength(11);
  const ends = [levels[0], levels.at(-1)];
  const file = Buffer.from(ends.map((level) => `${JSON.stringify(level)}\n`).join(''));
  const reports = linesOf(await tricade(['level', 'check', '-'], {}, file));
  expect(reports).toMatchObject(ends.map((level) => ({ name: level?.name, beatable: true, problems: [] })));
  const spoilt = Buffer.concat([file, Buffer.from('{"game":"worminator"}')]);
  expect(refusalOf(await tricade(['level', 'check', '-'], {}, spoilt))).toContain('line 3');
  expect(refusalOf(await tricade(['level', 'generate', 'mango']))).toContain('no sectors');
});

test('a run of several sectors is one replay, which verifies', async () => {
  const file = join(folder, 'run.replay');
  const options = ['--mode', Modes.Run, '--bots', '1', '--seed', 'a', '--out', file];
  const summary = linesOf<Summary>(await tricade(['simulate', 'worminator', ...options]));
  expect(summary[0]?.ticks).toBeGreaterThan(seconds(4 * 60));
  expect(linesOf(await tricade(['replay', 'verify', file]))).toEqual(summary);
});

test('quick play is a single sector', async () => {
  const guest = await arcade.guest('Stranger');
  const { code } = await guest.call<Invite>('POST', 'api/quick-play', { game: 'worminator' });
  expect((await sitIn(guest, code)).lobby.mode).toBe(Modes.Sector);
});

test('a camp is kept, clears nothing, and is dealt the same sectors in another party', async () => {
  const guest = await arcade.guest('Camper');
  const wishes = { game: 'worminator', mode: Modes.Run };
  const first = await sitIn(guest, await createParty(guest, wishes));
  await startRound(first);
  const { referee } = liveTable(first.lobby.code);
  const { stage, state } = referee.match.view(0) as View;
  // The test is of the camp, so the hero is put at the exit.
  const { x, y } = stage.fixtures.find(({ kind }) => kind === 'exit') ?? stage.start;
  Object.assign(state.heroes[0] ?? {}, { x, y });
  await until(() => state.heroes[0]?.build?.offer.length);
  referee.submit(0, { kind: 'action', action: Action.Pick, value: 0 });
  referee.submit(0, { kind: 'action', action: Action.Vote, value: 2 });
  expect((await first.outcome()).nextLevelId).toBe('expedition-1');
  const progress = await guest.get<Progress>('api/me/progress/worminator');
  expect(progress).toMatchObject({ cleared: [], runs: [{ mode: Modes.Run, levelId: 'expedition-1' }] });

  first.send({ type: 'leave' });
  const second = await sitIn(guest, await createParty(guest, wishes));
  second.send({ type: 'continue' });
  await until(() => second.lobby.runId);
  await startRound(second);
  const next = liveTable(second.lobby.code).referee;
  expect(next.setup.level).toEqual(referee.setup.level);
  expect((next.match.state as State).heroes[0]?.build?.upgrades).toEqual(state.heroes[0]?.build?.upgrades);
});
