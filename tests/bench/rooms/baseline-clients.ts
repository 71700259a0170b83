// The peer's players: real SDK clients that take every patch, and send an input each tick or only on a change.
import { counts, everyFrame, gatherRooms, receiveOrder, serveSamples } from './clients.ts';
import { PLAYERS_A_ROOM } from './orders.ts';

const { Client } = await import('@colyseus/sdk');

const CHANGES_A_TICK = 8 / 60;
const { side, url, rooms, game } = await receiveOrder();
const load = game === 'mango' ? 'maze' : 'shooter';

function randomInput() {
  const isDown = () => Math.random() < 0.5;
  const keys = { left: isDown(), right: isDown(), up: isDown(), down: isDown() };
  return load === 'maze' ? { ...keys, yaw: Math.random() * 360 } : { ...keys, fire: isDown() };
}

const client = new Client(url);

async function gather() {
  const members = [];
  while (members.length < PLAYERS_A_ROOM) {
    const room = await (members[0] ? client.joinById(members[0].roomId) : client.create(load));
    // Decoding the patches would saturate this process long before the server.
    room.serializer.patch = () => {};
    members.push(room);
  }
  return members;
}

const joined = (await gatherRooms(rooms, gather)).flat();
for (const room of joined) {
  let input = randomInput();
  everyFrame(() => {
    const hasChanged = Math.random() < CHANGES_A_TICK;
    if (hasChanged) {
      input = randomInput();
      counts.keyChanges++;
    }
    if (hasChanged || side === 'textbook') room.send('input', input);
  });
}
serveSamples(() => ({ playing: joined.filter(({ connection }) => connection.isOpen).length }));
