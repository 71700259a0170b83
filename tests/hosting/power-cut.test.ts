import { describe, expect, test } from 'vitest';
import { encodeReplay } from '#shared/engine/replay.ts';
import { minefield } from '#shared/games/minefield/game.ts';
import type { Me } from '#shared/protocol/api.ts';
import { Visitor } from '../support/arcade.ts';
import { publish, replayOf, stroll } from '../support/levels.ts';
import { botReplay } from '../support/matches.ts';
import { serverWithPowerSwitch } from '../support/power-cut.ts';
import { signInGuest } from '../support/server-process.ts';
import { Sweeper } from '../support/sweeper.ts';
import { Witness } from '../support/witness.ts';

const SAVE = Buffer.from(encodeReplay(botReplay(minefield, {}, 1, 1000)));
const SAVE_PATH = 'api/me/saves/minefield/half-way';

describe.runIf(process.platform === 'linux')('a power cut on the embedded database (needs Linux)', () => {
  test('loses no score, account, save or level that was shown as saved, and the next start needs no help', async () => {
    const { server, cutPower } = await serverWithPowerSwitch();
    await server.start();
    const witness = new Witness();
    const sweeper = await Sweeper.arrive(server, 'Ann');
    const { guest } = sweeper;
    const account = { name: 'Ann', password: 'correct horse battery' };
    witness.watch(sweeper.player);
    await sweeper.winUntilSaved();
    sweeper.leave();
    await guest.call('POST', 'api/accounts', account);
    const level = await publish(server, guest, replayOf(stroll('Before the storm')));
    const headers = { cookie: guest.cookie, 'content-type': 'application/octet-stream' };
    expect((await fetch(new URL(SAVE_PATH, server.url), { method: 'PUT', headers, body: SAVE })).ok).toBe(true);

    // Nothing that was not synced survives, on the very first run.
    await cutPower();
    await server.start();
    const phone = new Visitor(server);
    await phone.call('POST', 'api/sessions', account);
    expect(Buffer.from(await (await phone.fetch('GET', SAVE_PATH)).arrayBuffer())).toEqual(SAVE);
    expect(await phone.get(`api/levels/${level.id}`)).toMatchObject({ name: 'Before the storm' });

    // In mid-write, and the tables get their unsynced pages while the log does not: the order that damages a database.
    const arrivals = [...'BCDEFG'].map((letter) => signInGuest(server, `Late ${letter}`));
    await Promise.race(arrivals);
    const settled = Promise.allSettled(arrivals);
    await cutPower((path) => !path.includes('pg_wal'));
    await server.start();
    for (const late of await settled) {
      if (late.status === 'fulfilled')
        expect((await late.value.get<Me>('api/me')).player?.id).toBe(late.value.player.id);
    }
    witness.expectAllStored(await server.readRows());
    expect(witness.count('saved')).toBe(1);
    expect(server.logged('error')).toEqual([]);
  });
});
