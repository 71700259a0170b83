import fc from 'fast-check';
import { expect, test } from 'vitest';
import { describeJsonFault, findJsonFault } from './json.ts';

test.each([
  ['a missing comma', '{\n  "a": 1\n  "b": 2\n}', 'goes wrong on line 3, column 3'],
  ['a comment', '[\r\n1, // one\r\n2]', 'goes wrong on line 2, column 4'],
  ['curly quotes', '{\n“a”: 1}', 'goes wrong on line 2, column 1'],
  ['an open string', '{\n"a": "b,\n"c": 1}', 'goes wrong on line 2, column 6'],
  ['an early end', '{\n"a": [1,\n\n', 'stops short on line 2'],
])('%s is found', (_, text, fault) => {
  expect(describeJsonFault(text)).toBe(fault);
});

test('a fault is found in exactly the texts that JSON.parse rejects', () => {
  const piece = fc.constantFrom(...'[]{}:,"\\ \n-0.e', '', 'true', '"a"');
  const damaged = fc.tuple(fc.json({ maxDepth: 3 }), fc.nat(), piece, fc.nat(1)).map(([json, place, text, cut]) => {
    const at = place % json.length;
    return json.slice(0, at) + text + json.slice(at + cut);
  });
  const jumbled = fc.array(piece, { maxLength: 8 }).map((pieces) => pieces.join(''));
  const property = fc.property(fc.oneof(damaged, jumbled), (text) => {
    if (findJsonFault(text) === null) JSON.parse(text);
    else expect(() => JSON.parse(text)).toThrow();
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});

test('deep nesting and a long string do not overflow the stack', () => {
  expect(describeJsonFault('['.repeat(200_000))).toBe('stops short on line 1');
  expect(describeJsonFault(`["${'\\n'.repeat(4_000_000)}",]`)).toMatch(/^goes wrong on line 1/);
});
