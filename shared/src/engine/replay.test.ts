import fc from 'fast-check';
import { deflateSync, inflateSync } from 'fflate';
import { expect, test } from 'vitest';
import { Refusal } from './refusal.ts';
import { decodeReplay, encodeReplay, MAX_REPLAY_BYTES, type Replay } from './replay.ts';

const REPLAY: Replay = {
  rulesId: '0123456789abcdef',
  hash: '00c0ffee',
  names: ['Zoë', 'さくら'],
  seed: 'seed',
  length: 600,
  inputs: Uint8Array.of(32, 33, 40),
  setup: {
    game: 'g',
    mode: 'm',
    levelId: 'l',
    level: { cells: [1, 2] },
    options: { speed: 2 },
    seats: [{ bot: 0 }, { bot: 3 }],
  },
};
const FILE = encodeReplay(REPLAY);
const VERSION_AT = 'TRICADE-REPLAY'.length;
const PREAMBLE = FILE.subarray(0, VERSION_AT + 1);

function fileAround(body: Uint8Array): Uint8Array {
  return Uint8Array.from([...PREAMBLE, ...deflateSync(body)]);
}

test('a replay reads back as it was written', () => {
  const Level = fc.jsonValue().map((level) => JSON.parse(JSON.stringify(level)));
  const Names = fc.array(fc.string({ unit: 'grapheme', maxLength: 5 }), { maxLength: 8 });
  fc.assert(
    fc.property(Level, Names, fc.uint8Array({ maxLength: 9000, size: 'max' }), (level, names, inputs) => {
      const replay = { ...REPLAY, names, inputs, setup: { ...REPLAY.setup, level, carry: { lives: 3 } } };
      expect(decodeReplay(encodeReplay(replay))).toEqual(replay);
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('a foreign file and a later format are refused by name', () => {
  expect(() => decodeReplay(Uint8Array.of(0x89, 0x50, 0x4e, 0x47))).toThrow('This is not a Tricade replay.');
  expect(() => decodeReplay(FILE.with(VERSION_AT, 2))).toThrow('This replay is in format 2');
});

test('a file cut short at any byte is refused', () => {
  for (let length = 0; length < FILE.length; length++) {
    expect(() => decodeReplay(FILE.subarray(0, length)), `${length} bytes`).toThrow(Refusal);
  }
});

test('damage to the file, or to what it unpacks to, gives a refusal or a well-formed replay', () => {
  const body = inflateSync(FILE.subarray(PREAMBLE.length));
  const Edits = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(Edits, fc.boolean(), (edits, isInside) => {
      const bytes = (isInside ? body : FILE).slice();
      for (const [at, byte] of edits) bytes[at % bytes.length] = byte;
      let replay: Replay;
      try {
        replay = decodeReplay(isInside ? fileAround(bytes) : bytes);
      } catch (error) {
        expect(error).toBeInstanceOf(Refusal);
        return;
      }
      expect(decodeReplay(encodeReplay(replay))).toEqual(replay);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test('a small file that unpacks past the limit is refused', () => {
  expect(() => decodeReplay(fileAround(new Uint8Array(MAX_REPLAY_BYTES + 1)))).toThrow(
    'larger than the limit of 16 MB',
  );
});
