// A real server runs the slowest levels that the formats accept, all at once, with a bot in every spare seat.
import { setTimeout as sleep } from 'node:timers/promises';
import { Action, Cheat } from '#shared/games/worminator/controls.ts';
import type { OfferReceipt } from '#shared/protocol/levels.ts';
import { startRound, TestPlayer } from '../support/party.ts';
import { ServerProcess, signInGuest } from '../support/server-process.ts';
import { timeAnswers } from './levels/answers.ts';
import { WORST_LEVELS, WORST_MAZE } from './levels/worst.ts';

const PLAY_MS = 20_000;

const server = await (await ServerProcess.create()).start();

async function host(level: { game: string; name: string }) {
  const guest = await signInGuest(server, 'Host');
  const { code } = await guest.call<OfferReceipt>('POST', 'api/party-levels', { level });
  const player = await TestPlayer.join(guest, code, server);
  for (let bot = level.game === 'mango' ? 7 : 3; bot > 0; bot--) player.send({ type: 'addBot', strength: 3 });
  return { level, player };
}

const parties = await Promise.all([...WORST_LEVELS, WORST_MAZE].map(host));
const answers = await timeAnswers(server, async () => {
  for (const { level, player } of parties) {
    startRound(player).then(
      () => {
        // So that nobody dies, and the level never starts over.
        if (level.game === 'worminator') player.act(Action.SetCheats, Cheat.Godly | Cheat.Wealth | Cheat.RapidFire);
        player.drawFrame();
      },
      () => {},
    );
  }
  await sleep(PLAY_MS);
});
const stopped = parties
  .filter(({ player }) => player.knows.notice?.text.includes('too busy'))
  .map(({ level }) => level.name);
for (const { player } of parties) player.close();
await server.remove();
console.log(JSON.stringify({ parties: parties.length, stopped, ...answers }));
process.exit(0);
