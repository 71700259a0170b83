import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, describe, test } from 'vitest';
import type { Point } from '#client/net/sessions/pose.ts';
import { TICKS_PER_SECOND } from '#shared/engine/time.ts';
import { Button as MangoButton } from '#shared/games/mango/buttons.ts';
import { Button as WormButton } from '#shared/games/worminator/controls.ts';
import { TestArcade } from '../support/arcade.ts';
import { confirmedOf, countTaps, SPARE_BUTTON, startTrial } from '../support/line-trial.ts';
import { type TestPlayer, until } from '../support/party.ts';

// Every player here is behind a proxy with a round trip of 150 ms, 30 ms of jitter and a 500 ms stall every 7 s.

let arcade: TestArcade;
beforeAll(async () => {
  arcade = await TestArcade.start();
});
afterAll(() => arcade.close());

describe.concurrent.each([
  { game: 'worminator', go: WormButton.Right },
  { game: 'mango', go: MangoButton.Forward },
])('$game on bad Wi-Fi', ({ game, go }) => {
  test('your own move shows in the next frame, before the server has heard of it', async ({ expect }) => {
    const { players, close } = await startTrial(arcade, game, 2);
    const [player] = players;
    const ownPlace = () => player.moment?.positions.get(player.session?.seat ?? 0);
    const ownConfirmedPlace = () =>
      confirmedOf(player)
        .match?.bodies()
        .find(({ id }) => id === player.session?.seat);
    // A picture that is a second ahead of the server has stopped, as it does when the machine itself stalls.
    await until(() => {
      const confirmedTick = confirmedOf(player).match?.now ?? 0;
      const ticksAhead = (player.drawFrame()?.now ?? 0) - confirmedTick;
      return confirmedTick > TICKS_PER_SECOND && ticksAhead > 0 && ticksAhead < TICKS_PER_SECOND / 2;
    });
    const [drawn, confirmed] = [ownPlace(), ownConfirmedPlace()];

    player.controls = { ...player.controls, held: go, pressed: go };
    player.drawFrame();
    expect([ownPlace()?.x, ownPlace()?.y]).not.toEqual([drawn?.x, drawn?.y]);
    expect(ownConfirmedPlace()).toEqual(confirmed);
    close();
  });

  test('a friend who has walked off and stopped is drawn where the server has them', async ({ expect }) => {
    const { players, close } = await startTrial(arcade, game, 2);
    const [player, friend] = players as [TestPlayer, TestPlayer];
    const seat = friend.session?.seat ?? 1;
    const confirmedBody = () =>
      confirmedOf(player)
        .match?.bodies()
        .find(({ id }) => id === seat);
    const gap = (from?: Point, to?: Point) => (from && to ? Math.hypot(to.x - from.x, to.y - from.y) : Number.NaN);
    const start = await until(confirmedBody);

    friend.controls = { ...friend.controls, held: go, pressed: go };
    await until(() => gap(start, confirmedBody()) > 5 * start.topSpeedX);
    friend.controls = { ...friend.controls, held: 0 };
    await until(() => confirmedOf(player).match?.controls[seat]?.held === 0);
    const drawn = () => player.moment?.positions.get(seat);
    await until(() => gap(drawn(), confirmedBody()) < 1);
    expect(gap(start, drawn())).toBeGreaterThan(start.topSpeedX);
    close();
  });

  test('no tap is lost, through a stall too', async ({ expect }) => {
    const { players, close } = await startTrial(arcade, game, 2);
    const [player] = players;
    const taps = 100;
    for (let tap = 0; tap < taps; tap++) {
      player.controls.pressed = SPARE_BUTTON;
      player.drawFrame();
      await sleep(80);
    }
    const lastTapAt = player.moment?.now ?? 0;
    await until(() => (confirmedOf(player).match?.now ?? 0) > lastTapAt + 2 * TICKS_PER_SECOND);
    expect(await countTaps(player)).toBe(taps);
    close();
  });

  test('a corrupted client recovers from a keyframe, once', async ({ expect }) => {
    const { players, close } = await startTrial(arcade, game, 2);
    const [player] = players;
    const confirmed = confirmedOf(player);
    const corrupted = await until(() => confirmed.match && confirmed.match.now > 0 && confirmed.match);
    Object.assign(corrupted.state as object, { corruption: 1 });

    const restored = await until(() => confirmed.match !== corrupted && confirmed.match);
    expect(restored.state).not.toHaveProperty('corruption');
    await until(() => restored.now > corrupted.now + 3 * TICKS_PER_SECOND);
    expect(confirmed.resyncs).toBe(1);
    close();
  });
});
