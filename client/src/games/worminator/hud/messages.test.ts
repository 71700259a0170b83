import { expect, test } from 'vitest';
import type { Happening } from '#shared/games/worminator/events.ts';
import { NOBODY } from '#shared/games/worminator/state.ts';
import { WHOLE_SCREEN } from '../../../input/controller.ts';
import type { LocalPlayer } from '../../contract.ts';
import { Messages } from './messages.ts';

const OCCUPANTS = ['Ann', 'Bo'].map((name, badge) => ({ name, badge, isBot: false }));

function tellScreen(locals: LocalPlayer[], messages: Messages, seconds: number, happenings: Happening[]): Messages {
  const events = happenings.map((happening) => ({ ...happening, key: 0, x: 0, y: 0 }));
  messages.note({ events, seat: 0, locals, occupants: OCCUPANTS }, seconds);
  return messages;
}

/** Tells the first seat. */
const tell = (messages: Messages, seconds: number, ...happenings: Happening[]) =>
  tellScreen([], messages, seconds, happenings);

const said = (seat: number, text: string): Happening => ({ type: 'said', seat, speaker: '', text });

test("a player hears of a friend's keycard, but not of a friend's ammunition", () => {
  const messages = tell(
    new Messages(),
    0,
    { type: 'took', seat: 1, pickup: 'shellsSmall' },
    { type: 'took', seat: 1, pickup: 'redKey' },
  );
  expect(messages.lines).toEqual(['Bo found: Red keycard']);
});

test('a call for help goes once the friend is back up', () => {
  const messages = tell(new Messages(), 0, { type: 'downed', seat: 1 });
  expect(tell(messages, 1, { type: 'revived', seat: 1 }).lines).toEqual(['Bo is back up.']);
});

test('the newest four show, each once, for 6.4 seconds', () => {
  const pickups = ['minigun', 'shotgun', 'laser', 'bfg', 'railgun', 'laser'] as const;
  const messages = tell(new Messages(), 0, ...pickups.map((pickup): Happening => ({ type: 'took', seat: 0, pickup })));
  expect(tell(messages, 6.3).lines).toEqual(['Shotgun!', 'BFG!', 'Railgun!', 'Laser gun!']);
  expect(tell(messages, 6.5).lines).toEqual([]);
});

test("a story's lines take turns", () => {
  const messages = tell(new Messages(), 0, said(NOBODY, 'First.'), said(NOBODY, 'Second.'));
  expect([1, 4, 8].map((seconds) => tell(messages, seconds).speech?.text)).toEqual(['First.', 'Second.', undefined]);
});

test("a sign shows at once, and a friend's sign not at all", () => {
  const messages = tell(new Messages(), 0, said(0, 'Old sign.'));
  expect(tell(messages, 1, said(0, 'New sign.'), said(1, 'Far sign.')).speech?.text).toBe('New sign.');
  expect(tell(messages, 9).speech).toBeNull();
});

test('a story line that a sign interrupts comes back afterwards, and one that follows a sign does not wait', () => {
  const messages = tell(new Messages(), 0, said(0, 'Sign.'), said(NOBODY, 'Run!'));
  expect(messages.speech?.text).toBe('Run!');
  expect(tell(messages, 0.5, said(0, 'Sign.')).speech?.text).toBe('Sign.');
  expect(tell(messages, 4).speech?.text).toBe('Run!');
});

test('at a shared screen each line says whose it is', () => {
  const locals = OCCUPANTS.map((occupant, seat) => ({ ...occupant, seat, controller: WHOLE_SCREEN }));
  const messages = tellScreen(locals, new Messages(), 0, [
    { type: 'took', seat: 1, pickup: 'redKey' },
    { type: 'disarmed', seat: 1 },
    { type: 'downed', seat: 0 },
  ]);
  expect(messages.lines).toEqual([
    'Bo found: Red keycard',
    'Bo: Your weapons have been taken!',
    'Ann is down. Touch them to help them up.',
  ]);
});
