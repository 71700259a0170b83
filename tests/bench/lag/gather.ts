import type { Game } from '#shared/engine/game.ts';
import { DelayingProxy, type LineQuality } from '../../support/delaying-proxy.ts';
import { createParty, startRound, TestPlayer, until } from '../../support/party.ts';
import { type ServerProcess, signInGuest } from '../../support/server-process.ts';

export const TICKING_GAMES = ['worminator', 'mango'];

/** A party on one kind of line, at the end of its countdown. */
export async function gather(server: ServerProcess, game: string, size: number, line: LineQuality, games?: Game[]) {
  const proxy = await DelayingProxy.start(server.port, line);
  const players: TestPlayer[] = [];
  let code = '';
  while (players.length < size) {
    const guest = await signInGuest(server, `Player ${players.length + 1}`);
    code ||= await createParty(guest, { game });
    players.push(await TestPlayer.join(guest, code, { url: proxy.url, games, isPatient: true }));
  }
  await startRound(...(players as [TestPlayer]));
  return {
    players,
    async close() {
      for (const player of players) player.send({ type: 'leave' });
      await until(() => players.every(({ knows }) => knows.status.kind === 'closed'));
      for (const player of players) player.close();
      proxy.close();
    },
  };
}
