// `npm run test:smoke`. The GitHub workflow aims it at its container with SMOKE_URL.
import { expect, test } from 'vitest';
import { expectWholeArcade } from '../support/served.ts';
import { ServerProcess } from '../support/server-process.ts';

const { SMOKE_URL } = process.env;

test(`a match is played, scored and stored by ${SMOKE_URL ?? 'a plain process'}`, async () => {
  const arcade = SMOKE_URL ? { url: SMOKE_URL.replace(/\/?$/, '/') } : await ServerProcess.startForTest();
  const { guest, saved } = await expectWholeArcade(arcade);
  expect((await guest.fetch('GET', `api/replays/${saved?.id}`)).status).toBe(200);
  expect(await guest.get('healthz')).toMatchObject({ status: 'ok' });
});
