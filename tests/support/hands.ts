import { setTimeout as sleep } from 'node:timers/promises';
import { matchMaker } from '@colyseus/core';
import type { HostedMatch } from '#server/party/play/hosted-match.ts';
import type { LiveRound } from '#server/party/play/round.ts';
import type { PartyRoom } from '#server/party/transport/party-room.ts';
import type { View as MangoView } from '#shared/games/mango/state.ts';
import type { View as MinefieldView } from '#shared/games/minefield/types.ts';
import type { View as WormView } from '#shared/games/worminator/state.ts';
import type { BrowserPlayer } from './browser-player.ts';
import { BoardOnPage } from './minefield-page.ts';
import { until } from './party.ts';

// A game's own bot decides, from the seat's view on the test's server, and a real mouse and keyboard carry that out.

const LOOK_EVERY_MS = 15;
const THINKING_MS = 10_000;
const WANDER_MS = { walk: 1000, turn: 400 } as const;

function liveParty(code: string) {
  return (matchMaker.getLocalRoomById(code) as PartyRoom).party;
}

export function liveRound(code: string): LiveRound {
  return liveParty(code).round as LiveRound;
}

/** Stops a Cup from moving on by itself, so that a slow machine has time to look at the results. */
export async function holdResults(code: string): Promise<void> {
  const party = liveParty(code);
  await until(() => party.outcome);
  party.readyBy = 0;
}

export function liveTable(code: string): HostedMatch {
  return liveRound(code).matches[0] as HostedMatch;
}

/** Where the player with this name sits, in a party that may play several matches. */
export function liveSeat(code: string, name: string): { table: HostedMatch; seat: number } {
  const seatAt = ({ occupants }: HostedMatch) => occupants.findIndex((occupant) => occupant.name === name);
  const table = liveRound(code).matches.find((each) => seatAt(each) >= 0) as HostedMatch;
  return { table, seat: seatAt(table) };
}

/** As if the clock had run out, since a whole round would take minutes. */
export function callTime({ referee }: HostedMatch): void {
  while (!referee.match.isOver) referee.submit(0, { kind: 'timeOut' });
}

/** In percent of a Minefield board. */
export function shareSwept({ referee: { match } }: HostedMatch, seat: number): number {
  return (match.view(seat) as MinefieldView).sweepers[seat]?.percent ?? 0;
}

export function eaterAt({ referee: { match } }: HostedMatch, seat: number) {
  return (match.view(seat) as MangoView).state.players[seat];
}

export function heroAt({ referee: { match } }: HostedMatch, seat: number) {
  return (match.view(seat) as WormView).state.heroes[seat];
}

function botAt({ game, referee: { match } }: HostedMatch, seat: number) {
  const bot = game.createBot({ seat, strength: 3, seed: `hands ${seat}` });
  return (now = match.now) => bot(() => match.view(seat), now);
}

/** A cell of a Minefield board that the bot would open now, if it would open one. */
export function safeCellAt(table: HostedMatch, seat: number): { x: number; y: number } | null {
  const { width } = table.referee.setup.level as { width: number };
  const decide = botAt(table, seat);
  const { now } = table.referee.match;
  // A new bot takes a moment to read the board.
  const input = decide(now) ?? decide(now + THINKING_MS);
  return input?.kind === 'action' ? { x: input.value % width, y: Math.floor(input.value / width) } : null;
}

/** Until the match is over. */
export async function sweep(player: BrowserPlayer, seat: number, isDone: () => boolean = () => false): Promise<void> {
  const table = liveTable(player.code);
  const { width } = table.referee.setup.level as { width: number };
  const decide = botAt(table, seat);
  const board = new BoardOnPage(player.page);
  await board.placement();
  const faces = () => String((table.referee.match.view(seat) as MinefieldView).sweepers[seat]?.rows);
  while (!table.isOver && !isDone()) {
    // At this strength it uses no flags.
    const input = decide();
    if (input?.kind === 'action') {
      const before = faces();
      const [x, y] = [input.value % width, Math.floor(input.value / width)];
      await (player.hasTouch ? board.tap(x, y) : board.click(x, y));
      await until(() => faces() !== before || table.isOver || isDone());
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
