// Our players: the page's own socket and input queue, with bots at the controls. People are busier than bots, so the
// mouse never rests, and a button that does nothing makes up about the peer's eight changes of keys a second.
// A room's four players share one confirmed match and predict nothing, or this process would saturate before the server.
import { ConfirmedMatch } from '#client/net/sessions/confirmed-match.ts';
import { PendingInputs } from '#client/net/sessions/pending-inputs.ts';
import type { OnlineSession } from '#client/net/sessions/session.ts';
import { wrapAngle } from '#shared/engine/angles.ts';
import { type Controls, idleControls } from '#shared/engine/input.ts';
import type { Match } from '#shared/engine/match.ts';
import type { TickRules } from '#shared/engine/rules.ts';
import { MS_PER_TICK, seconds, TICKS_PER_SECOND } from '#shared/engine/time.ts';
import { findGame } from '#shared/games/registry.ts';
import type { Seating } from '#shared/protocol/news.ts';
import { unpackLevel } from '#shared/protocol/packed-level.ts';
import type { Admission, Invite } from '#shared/protocol/parties-api.ts';
import { readUpdate } from '#shared/protocol/update.ts';
import { CELL_SIDES } from '../../support/drawing-error.ts';
import { counts, everyFrame, gatherRooms, receiveOrder, serveSamples } from './clients.ts';
import { type Course, PLAYERS_A_ROOM } from './orders.ts';

const { PartyClient } = await import('#client/net/link/party-client.ts');
const { until } = await import('../../support/party.ts');
type PartyClient = InstanceType<typeof PartyClient>;

const TREMOR = 3;
const IDLE_BUTTON = 1 << 29;
const IDLE_CHANGES_A_SECOND = 5;
/** A script is sent this far ahead, because one late input would put its heroes off their path for good. */
const SCRIPT_AHEAD_TICKS = seconds(0.5);
const LOOK_EVERY_MS = 100;

interface Room extends Course {
  members: PartyClient[];
  confirmed?: ConfirmedMatch;
  /** Each seat's cells so far. */
  visited: Set<string>;
}

const { url, courses, ...order } = await receiveOrder();
const game = findGame(order.game);
const rules = game.rules as TickRules;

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

/** What a seat holds at each tick. */
function handsFor(room: Room, seat: number): (tick: number) => Omit<Controls, 'pressed'> {
  const { script } = room;
  if (script) return (tick) => ({ held: script[tick]?.[seat] ?? 0, aim: 0 });
  const bot = game.createBot({ seat, strength: 1, seed: String(Math.random()) });
  let controls = idleControls();
  return (tick) => {
    const match = room.confirmed?.match;
    const input = match && bot(() => match.view(seat), tick);
    if (input?.kind === 'controls') controls = input;
    return { held: controls.held, aim: wrapAngle(controls.aim + (tick % TREMOR)) };
  };
}

function play(room: Room, party: PartyClient, seating: Seating): void {
  const { setup } = seating;
  const seat = seating.seat as number;
  const line = party.lineFor(seating);
  const pending = new PendingInputs(line, [seat]);
  const stage = seat === 0 && rules.load({ ...setup, level: unpackLevel(setup.level as Uint8Array) });
  const confirmed = stage ? new ConfirmedMatch(rules, stage, line) : undefined;
  room.confirmed ??= confirmed;
  /** It stands in for the match that this seat does not run, and has what the seat last sent. */
  const sent = { now: 0, controls: Array.from({ length: seat + 1 }, idleControls) } as Match;
  party.follow(seating, {
    hear: (news) => news.type === 'keyframe' && confirmed?.restore(news.snapshot),
    hearUpdate: (bytes) => pending.acknowledge((confirmed?.apply(bytes) ?? readUpdate(bytes, sent)).earlinessMs),
  } as Pick<OnlineSession, 'hear' | 'hearUpdate'> as OnlineSession);

  const hands = handsFor(room, seat);
  let [tick, idleButton] = [0, 0];
  everyFrame(() => {
    const now = performance.now();
    const time = (line.elapsedMs(now) + line.lead.msAt(now)) / MS_PER_TICK + (room.script ? SCRIPT_AHEAD_TICKS : 0);
    // A bot, like a page, leaves out the ticks of frames that it has missed.
    if (!room.script) tick = Math.max(tick, Math.floor(time));
    for (; tick <= time; tick++) {
      if (Math.random() < IDLE_CHANGES_A_SECOND / TICKS_PER_SECOND) idleButton ^= IDLE_BUTTON;
      const wanted = hands(tick);
      const [held, before] = [wanted.held | idleButton, sent.controls[seat]?.held ?? 0];
      if (held !== before) counts.keyChanges++;
      const controls = { held, pressed: held & ~before, aim: wanted.aim };
      pending.steer(tick, [controls], sent, now);
      sent.controls[seat] = controls;
    }
  });
}

async function gather(index: number): Promise<Room> {
  const room: Room = { ...(courses[index % courses.length] as Course), members: [], visited: new Set() };
  let code = '';
  for (let seat = 0; seat < PLAYERS_A_ROOM; seat++) {
    const post = await signIn(index * PLAYERS_A_ROOM + seat);
    code ||= (await post<Invite>('parties', { game: game.id, levelId: room.levelId })).code;
    const party = new PartyClient({ baseUrl: url, askForSeat: () => post<Admission>(`parties/${code}/seats`, {}) });
    party.store.subscribe(({ seating }, before) => seating && !before.seating && play(room, party, seating));
    party.connect();
    room.members.push(party);
    await until(() => party.knowledge.lobby);
  }
  return room;
}

const rooms = await gatherRooms(order.rooms, gather);
const parties = rooms.flatMap(({ members }) => members);
for (const [index, party] of parties.entries())
  party.send(index % PLAYERS_A_ROOM ? { type: 'ready', isReady: true } : { type: 'start' });
await until(() => parties.every((party) => party.elapsedMs(performance.now()) > 0));

const side = CELL_SIDES[game.id] ?? 1;
setInterval(() => {
  for (const { confirmed, visited } of rooms) {
    for (const { id, x, y } of confirmed?.match?.bodies() ?? []) {
      if (id < PLAYERS_A_ROOM) visited.add(`${id} ${Math.floor(x / side)} ${Math.floor(y / side)}`);
    }
  }
}, LOOK_EVERY_MS);

const isPlaying = ({ knowledge }: PartyClient) =>
  knowledge.status.kind === 'connected' && knowledge.seating && !knowledge.isMatchOver;
const total = (count: (room: Room) => number) => rooms.reduce((sum, room) => sum + count(room), 0);
serveSamples(() => ({
  playing: parties.filter(isPlaying).length,
  ticks: total(({ confirmed }) => confirmed?.match?.now ?? 0),
  newCells: total(({ visited }) => visited.size),
}));
