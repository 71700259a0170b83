// The peer's players: real SDK clients that take every patch and send an input each tick.
import { Client, type Room } from '@colyseus/sdk';
import { everyFrame, PLAYERS_A_ROOM, readOrder, serveSamples } from './clients.ts';

const CHANGES_A_TICK = 8 / 60;
const { url, rooms, game } = readOrder();
const load = game === 'mango' ? 'maze' : 'shooter';

function randomInput() {
  const isDown = () => Math.random() < 0.5;
  const keys = { left: isDown(), right: isDown(), up: isDown(), down: isDown() };
  return load === 'maze' ? { ...keys, yaw: Math.random() * 360 } : { ...keys, fire: isDown() };
}

const client = new Client(url);
const joined: Room[] = [];
let keyChanges = 0;
for (let count = 0; count < rooms * PLAYERS_A_ROOM; count++) {
  const room = await (count % PLAYERS_A_ROOM ? client.joinById(joined.at(-1)?.roomId ?? '') : client.create(load));
  // Decoding for them all would saturate this process long before the server.
  if (count > 0) room.serializer.patch = () => {};
  joined.push(room);
}
for (const room of joined) {
  let input = randomInput();
  everyFrame(() => {
    if (Math.random() < CHANGES_A_TICK) {
      input = randomInput();
      keyChanges++;
    }
    room.send('input', input);
  });
}
serveSamples(() => ({
  playing: joined.filter(({ connection }) => connection.isOpen).length,
  ticks: 0,
  updates: 0,
  keyChanges,
}));
