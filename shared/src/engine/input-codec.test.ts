import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FULL_TURN } from './angles.ts';
import { BUTTON_LIMIT, type Input, MAX_SEATS, type TimedInput } from './input.ts';
import { readInputs, writeInputs } from './input-codec.ts';
import { Refusal } from './refusal.ts';

const SEEDED = { seed: 1, numRuns: 500 };
const below = (limit: number) => fc.oneof(fc.nat(3), fc.nat(limit - 1));
const plain = { noNullPrototype: true };

const AnyInput: fc.Arbitrary<Input> = fc.oneof(
  fc.record(
    { kind: fc.constant('controls'), held: below(BUTTON_LIMIT), pressed: below(BUTTON_LIMIT), aim: below(FULL_TURN) },
    plain,
  ),
  fc.record({ kind: fc.constant('action'), action: below(BUTTON_LIMIT), value: below(BUTTON_LIMIT) }, plain),
  fc.record({ kind: fc.constantFrom('join', 'leave', 'timeOut') }, plain),
);

const Inputs = fc.array(fc.tuple(below(BUTTON_LIMIT), fc.nat(MAX_SEATS - 1), AnyInput)).map((steps) => {
  let at = 0;
  return steps.map(([gap, seat, input]): TimedInput => {
    at += gap;
    return { at, seat, input };
  });
});

/** All that can be read before the end or a refusal. Any other throw fails the test. */
function readWhatCanBe(bytes: Uint8Array): TimedInput[] {
  const inputs: TimedInput[] = [];
  try {
    for (const input of readInputs(bytes)) inputs.push(input);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
  return inputs;
}

test('any inputs read back as they were written, from any starting time', () => {
  fc.assert(
    fc.property(Inputs, fc.nat(), (inputs, start) => {
      const later = inputs.map((input) => ({ ...input, at: input.at + start }));
      expect([...readInputs(writeInputs(later, start), start)]).toEqual(later);
    }),
    SEEDED,
  );
});

test('a small turn of the mouse costs two bytes, also across the zero angle', () => {
  const aims = [5, FULL_TURN - 5, 20];
  const turns = aims.map(
    (aim, at): TimedInput => ({ at, seat: 7, input: { kind: 'controls', held: 0, pressed: 0, aim } }),
  );
  expect(writeInputs(turns)).toHaveLength(2 * aims.length);
});

test('inputs that are cut short yield none that was not written', () => {
  fc.assert(
    fc.property(Inputs, fc.nat(), (inputs, cut) => {
      const bytes = writeInputs(inputs);
      const read = readWhatCanBe(bytes.subarray(0, cut % (bytes.length + 1)));
      expect(read).toEqual(inputs.slice(0, read.length));
    }),
    SEEDED,
  );
});

test('any bytes are refused, or are inputs that a writer could have made', () => {
  const Byte = fc.oneof(fc.nat(255), fc.constantFrom(0, 0x40, 0x80, 0xff));
  fc.assert(
    fc.property(fc.array(Byte, { maxLength: 40 }), (bytes) => {
      const inputs = readWhatCanBe(Uint8Array.from(bytes));
      expect([...readInputs(writeInputs(inputs))]).toEqual(inputs);
    }),
    { ...SEEDED, numRuns: 3000 },
  );
});

test('a number that never ends is refused', () => {
  const ACTION = 3 << 3;
  for (const filler of [0x80, 0xff]) {
    expect(() => [...readInputs(Uint8Array.of(ACTION, ...Array(200).fill(filler), 0, 0))]).toThrow(Refusal);
  }
});
