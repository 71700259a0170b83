import { setTimeout as sleep } from 'node:timers/promises';
import { matchMaker } from '@colyseus/core';
import type { Party } from '#server/party/party.ts';
import type { Table } from '#server/party/table.ts';
import { Action } from '#shared/games/minefield/moves.ts';
import type { BrowserPlayer } from './browser-player.ts';
import { BoardOnPage } from './minefield-page.ts';

// A game's own bot decides, from the seat's view on the test's server, and a real mouse and keyboard carry that out.

const LOOK_EVERY_MS = 15;
const WANDER_MS = { walk: 1000, turn: 400 } as const;

function liveTables(code: string): readonly Table[] {
  const { party } = matchMaker.getLocalRoomById(code) as unknown as { party: Party };
  return party.rounds.round?.tables ?? [];
}

export function liveTable(code: string): Table {
  return liveTables(code)[0] as Table;
}

/** Where the player with this name sits, in a party that may play several matches. */
export function liveSeat(code: string, name: string): { table: Table; seat: number } {
  const seatAt = ({ occupants }: Table) => occupants.findIndex((occupant) => occupant.name === name);
  const table = liveTables(code).find((each) => seatAt(each) >= 0) as Table;
  return { table, seat: seatAt(table) };
}

function botAt({ game, referee: { match } }: Table, seat: number) {
  const bot = game.createBot({ seat, strength: 3, seed: `hands ${seat}` });
  return (now = match.now) => bot(() => match.view(seat), now);
}

/** Until this seat has cleared its board, or the match is over. */
export async function sweepByMouse(
  player: BrowserPlayer,
  seat: number,
  isDone: () => boolean = () => false,
): Promise<void> {
  const table = liveTable(player.code);
  const { width } = table.referee.setup.level as { width: number };
  const board = new BoardOnPage(player.page);
  const decide = botAt(table, seat);
  const { left, top, cellSize } = await board.placement();
  while (!table.isOver && !isDone()) {
    const input = decide();
    if (input?.kind === 'action') {
      const button = input.action === Action.Reveal ? 'left' : input.action === Action.Flag ? 'right' : 'middle';
      const [x, y] = [input.value % width, Math.floor(input.value / width)];
      await player.page.mouse.click(left + (x + 0.5) * cellSize, top + (y + 0.5) * cellSize, { button });
    }
    await sleep(LOOK_EVERY_MS);
  }
}

/** `keys` gives the key for each button. It plays until the match is over. */
export async function playByKeyboard(
  player: BrowserPlayer,
  seat: number,
  keys: readonly { bit: number; keys?: readonly string[] }[],
  isDone: () => boolean = () => false,
): Promise<void> {
  const table = liveTable(player.code);
  const decide = botAt(table, seat);
  const { keyboard } = player.page;
  let down = 0;
  async function hold(bits: number): Promise<void> {
    const changed = keys.filter(({ bit }) => bit & (bits ^ down));
    down = bits;
    await Promise.all(
      changed.map(({ bit, keys: [key = ''] = [] }) => (bit & bits ? keyboard.down(key) : keyboard.up(key))),
    );
  }
  while (!table.isOver && !isDone()) {
    const input = decide();
    if (input?.kind === 'controls') {
      if (input.pressed & down) await hold(down & ~input.pressed);
      await hold(input.held | input.pressed);
      await hold(input.held);
    }
    await sleep(LOOK_EVERY_MS);
  }
  await hold(0);
}

/** Walks through a maze in the first person, turning now and then. */
export async function wander({ page: { keyboard } }: BrowserPlayer, isDone: () => Promise<boolean>): Promise<void> {
  await keyboard.down('KeyW');
  await sleep(WANDER_MS.walk);
  while (!(await isDone())) {
    await keyboard.press('ArrowLeft', { delay: WANDER_MS.turn });
    await sleep(WANDER_MS.walk);
  }
  await keyboard.up('KeyW');
}
