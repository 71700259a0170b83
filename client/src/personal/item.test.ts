import fc from 'fast-check';
import { expect, test } from 'vitest';
import { aboutToSend, acknowledged, adopted, edited, type Item, merged, needsSending, type Version } from './item.ts';

type Device = Map<string, Item>;
type Server = Map<string, Version>;

function edit(device: Device, key: string, value: unknown, now: number): void {
  const item = edited(device.get(key), value === null ? null : JSON.stringify(value), now);
  if (item) device.set(key, item);
}

/** The steps of sync.ts, against the server's one rule: a write must name the version that it replaces. */
function sync(device: Device, server: Server, { losesAnswers = false } = {}): void {
  for (const [key, theirs] of server) {
    if (device.get(key)?.syncedVersion === theirs.version) continue;
    const { item, copy } = merged(key, device.get(key), theirs);
    if (copy && !device.has(copy.key)) edit(device, copy.key, JSON.parse(copy.text), theirs.version);
    device.set(key, item);
  }
  for (const [key, waiting] of device) {
    if (!needsSending(key, waiting) || (server.get(key)?.version ?? 0) !== waiting.syncedVersion) continue;
    const item = aboutToSend(waiting);
    server.set(key, { version: item.version, text: item.text });
    device.set(key, losesAnswers ? item : acknowledged(item, item.version));
  }
}

const valuesOf = (items: ReadonlyMap<string, Version>) =>
  Object.fromEntries([...items].map(([key, { text }]) => [key, JSON.parse(text ?? 'null')]));

/** Two devices that agree on one item, and then each change it offline. Answers with what both end up with. */
function afterConflict(key: string, first: unknown, earlier: unknown, later: unknown) {
  const [laptop, phone, server]: [Device, Device, Server] = [new Map(), new Map(), new Map()];
  edit(laptop, key, first, 100);
  for (const device of [laptop, phone]) sync(device, server);
  edit(laptop, key, earlier, 200);
  edit(phone, key, later, 300);
  for (const device of [phone, laptop, phone]) sync(device, server);
  expect(valuesOf(laptop)).toEqual(valuesOf(phone));
  return Object.values(valuesOf(laptop));
}

test('of two changes to a setting the later stands, whichever reaches the server last', () => {
  expect(afterConflict('settings:musicVolume', 80, 10, 20)).toEqual([20]);
});

test('best times from two devices are joined', () => {
  expect(afterConflict('bestTimes:easy', [9], [9, 7], [9, 8])).toEqual([[9, 7, 8]]);
});

test('a draft that two devices edited is kept in both versions', () => {
  expect(afterConflict('drafts:a', 'start', 'laptop', 'phone')).toEqual(['laptop', 'phone']);
});

test('an edit outlives a deletion that did not know of it', () => {
  expect(afterConflict('drafts:a', 'start', 'edited', null)).toEqual(['edited']);
  expect(afterConflict('drafts:a', 'start', null, 'edited')).toEqual(['edited']);
});

test('a write whose answer was lost is no conflict with the next edit', () => {
  const [laptop, server]: [Device, Server] = [new Map(), new Map()];
  edit(laptop, 'drafts:a', 'one', 100);
  sync(laptop, server, { losesAnswers: true });
  edit(laptop, 'drafts:a', 'two', 200);
  sync(laptop, server);
  expect(valuesOf(server)).toEqual({ 'drafts:a': 'two' });
});

test('a server that was restored from a backup gets the newer draft again', () => {
  const [laptop, server]: [Device, Server] = [new Map(), new Map()];
  edit(laptop, 'drafts:a', 'old', 100);
  sync(laptop, server);
  const backup = new Map(server);
  edit(laptop, 'drafts:a', 'new', 200);
  sync(laptop, server);
  sync(laptop, backup);
  expect(valuesOf(backup)).toEqual({ 'drafts:a': 'new' });
});

test("what a visitor set gives way to the account's own, but their times and drafts are added", () => {
  const [home, visitor, server]: [Device, Device, Server] = [new Map(), new Map(), new Map()];
  edit(home, 'keys:mango', 'mine', 100);
  edit(home, 'bestTimes:easy', [9], 100);
  sync(home, server);
  edit(visitor, 'keys:mango', "a stranger's", 200);
  edit(visitor, 'bestTimes:easy', [8], 200);
  edit(visitor, 'drafts:a', 'new', 200);
  edit(visitor, 'settings:quality', 1, 200);
  sync(new Map([...visitor].map(([key, item]) => [key, adopted(key, undefined, item) as Item])), server);
  expect(valuesOf(server)).toEqual({ 'keys:mango': 'mine', 'bestTimes:easy': [8, 9], 'drafts:a': 'new' });
});

test('however edits, syncs, lost answers and wrong clocks fall, devices end up alike and no time is lost', () => {
  const step = fc.record({
    device: fc.nat(2),
    does: fc.constantFrom('settings:a', 'drafts:a', 'bestTimes:a', 'delete', 'sync', 'loseAnswers'),
    clockError: fc.nat(20),
  });
  const property = fc.property(fc.array(step, { maxLength: 40, size: 'max' }), (steps) => {
    const devices: Device[] = [new Map(), new Map(), new Map()];
    const server: Server = new Map();
    const times: number[] = [];
    steps.forEach(({ device: index, does, clockError }, count) => {
      const device = devices[index] as Device;
      const now = 1 + count + clockError;
      if (does === 'sync' || does === 'loseAnswers') sync(device, server, { losesAnswers: does === 'loseAnswers' });
      else if (does === 'delete') edit(device, 'drafts:a', null, now);
      else if (does !== 'bestTimes:a') edit(device, does, count, now);
      else edit(device, does, [...(valuesOf(device)[does] ?? []), times.push(count) && count], now);
    });
    for (const device of [...devices, ...devices]) sync(device, server);
    for (const device of devices) expect(valuesOf(device)).toEqual(valuesOf(server));
    expect(new Set(valuesOf(server)['bestTimes:a'])).toEqual(new Set(times));
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
