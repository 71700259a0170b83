// Our players: the page's own socket and input queue, fed with what four bots did on the level. People are busier than bots,
// so on top of that the mouse never rests, and the fingers fire, jump and sidestep at random.
// They do not run the match, which would saturate this process long before the server.

import { PartyClient } from '#client/net/link/party-client.ts';
import { PendingInputs } from '#client/net/sessions/pending-inputs.ts';
import { wrapAngle } from '#shared/engine/angles.ts';
import { type Controls, idleControls } from '#shared/engine/input.ts';
import { Referee } from '#shared/engine/referee.ts';
import { createSetup, select } from '#shared/engine/selection.ts';
import { MS_PER_TICK, seconds, TICKS_PER_SECOND } from '#shared/engine/time.ts';
import { Button as MangoButton } from '#shared/games/mango/buttons.ts';
import { findGame } from '#shared/games/registry.ts';
import { Button as WormButton } from '#shared/games/worminator/controls.ts';
import type { Seating } from '#shared/protocol/news.ts';
import type { Admission, Invite } from '#shared/protocol/parties-api.ts';
import { readUpdate } from '#shared/protocol/update.ts';
import { until } from '../../support/party.ts';
import { everyFrame, PLAYERS_A_ROOM, readOrder, serveSamples } from './clients.ts';

const SCRIPT_TICKS = seconds(35);
const GATHERED_AT_ONCE = 10;
const TREMOR = 3;
/** Presses and releases a second, beyond the bots' own. */
const FIDGETS: Record<string, { buttons: number[]; perSecond: number }> = {
  worminator: { buttons: [WormButton.Fire, WormButton.Jump], perSecond: 6 },
  mango: { buttons: [MangoButton.Left], perSecond: 2 },
};

const { url, rooms, levelId, ...order } = readOrder();
const game = findGame(order.game);
const referee = new Referee(
  game,
  createSetup(game, select(game, { levelId }), Array(PLAYERS_A_ROOM).fill(3), 'bench'),
  'bench',
);
/** By tick and seat. */
const script: Omit<Controls, 'pressed'>[][] = [];
while (script.length < SCRIPT_TICKS && !referee.match.isOver) {
  referee.advanceTo(referee.match.now + 1);
  const hands = referee.match.controls.map(({ held, aim }) => ({ held, aim }));
  // Bots may take a while to find their way before they set off.
  if (script.length > 0 || hands.some(({ held }) => held)) script.push(hands);
}
const hasMouse = script.some(([controls]) => controls?.aim);
const count = { ticks: 0, updates: 0, keyChanges: 0 };

/** Each comes from an address of its own, as far as the server's limits go. */
async function signIn(number: number) {
  const headers = {
    'content-type': 'application/json',
    'x-forwarded-for': `10.0.${number >> 8}.${number & 255}`,
    cookie: '',
  };
  async function post<Answer>(path: string, body: object): Promise<Answer> {
    const response = await fetch(`${url}api/${path}`, { method: 'POST', headers, body: JSON.stringify(body) });
    if (!response.ok) throw new Error(await response.text());
    headers.cookie ||= response.headers.getSetCookie()[0]?.split(';')[0] ?? '';
    return response.json() as Promise<Answer>;
  }
  await post('guests', { name: `Player ${number}` });
  return post;
}

function play(party: PartyClient, seating: Seating): void {
  const seat = seating.seat as number;
  const pending = new PendingInputs(party.lineFor(seating), seat);
  const blank = referee.match.fork();
  blank.now = 0;
  party.follow(seating, {
    seat,
    advance: () => null,
    act() {},
    hear() {},
    hearUpdate(bytes) {
      count.updates++;
      if (seat === 0) count.ticks += readUpdate(bytes, blank).until;
    },
  });
  const { buttons, perSecond } = FIDGETS[game.id] ?? { buttons: [], perSecond: 0 };
  let [fidgets, lastHeld] = [0, 0];
  everyFrame(() => {
    const now = performance.now();
    const time = (party.elapsedMs(now) + party.clock.lead.msAt(now)) / MS_PER_TICK;
    const tick = Math.floor(time);
    if (tick < 0) return;
    for (const button of buttons) {
      if (Math.random() < perSecond / buttons.length / TICKS_PER_SECOND) fidgets ^= button;
    }
    const { held: scripted, aim } = script[tick % script.length]?.[seat] ?? idleControls();
    const held = scripted ^ fidgets;
    const pressed = held & ~lastHeld;
    if (held !== lastHeld) count.keyChanges++;
    lastHeld = held;
    pending.steer(tick, { held, pressed, aim: hasMouse ? wrapAngle(aim + (tick % TREMOR)) : 0 }, blank, now);
  });
}

async function gather(room: number): Promise<PartyClient[]> {
  const members: PartyClient[] = [];
  let code = '';
  for (let seat = 0; seat < PLAYERS_A_ROOM; seat++) {
    const post = await signIn(room * PLAYERS_A_ROOM + seat);
    code ||= (await post<Invite>('parties', { game: game.id, levelId })).code;
    const party = new PartyClient({ baseUrl: url, askForSeat: () => post<Admission>(`parties/${code}/seats`, {}) });
    party.store.subscribe(({ seating }, before) => seating && !before.seating && play(party, seating));
    party.connect();
    members.push(party);
    await until(() => party.knowledge.lobby);
  }
  return members;
}

const parties: PartyClient[] = [];
while (parties.length < rooms * PLAYERS_A_ROOM) {
  const first = parties.length / PLAYERS_A_ROOM;
  const wave = Array.from({ length: Math.min(GATHERED_AT_ONCE, rooms - first) }, (_, index) => gather(first + index));
  parties.push(...(await Promise.all(wave)).flat());
}
for (const [index, party] of parties.entries())
  party.send(index % PLAYERS_A_ROOM ? { type: 'ready', isReady: true } : { type: 'start' });
await until(() => parties.every((party) => party.elapsedMs(performance.now()) > 0));

const isPlaying = ({ knowledge }: PartyClient) =>
  knowledge.status.kind === 'connected' && knowledge.seating && !knowledge.isMatchOver;
serveSamples(() => ({ ...count, playing: parties.filter(isPlaying).length }));
