import { afterAll, beforeAll, expect, test } from 'vitest';
import { TestArcade } from '../support/arcade.ts';

let arcade: TestArcade;
beforeAll(async () => {
  arcade = await TestArcade.start();
});
afterAll(() => arcade.close());

test('a guest is still signed in after a restart', async () => {
  const guest = await arcade.guest('  Zoë ');
  await arcade.restart();
  expect(await guest.get('api/me')).toMatchObject({ player: { id: guest.player.id, name: 'Zoë' } });
  expect(await guest.get('api/leaderboards')).toHaveProperty('boards');
  expect(await guest.get('api/openapi.json')).toHaveProperty('paths./api/guests');
  expect(await guest.get('healthz')).toMatchObject({ status: 'ok' });
});
