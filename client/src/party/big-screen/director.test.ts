import { expect, test } from 'vitest';
import { direct, OPENING, SHOT } from './director.ts';

const seat = (points: number, more = {}) => ({ name: '', badge: 0, isBot: false, isPlaying: true, points, ...more });

/** The seat that is followed after each look. */
function film(looks: number, seatsAt: (look: number) => ReturnType<typeof seat>[]): number[] {
  let direction = OPENING;
  return Array.from({ length: looks }, (_, look) => {
    direction = direct(direction, seatsAt(look));
    return direction.seat;
  });
}

test('it cuts to the person who is scoring, not to the idle leader or a bot, once the shot has had its time', () => {
  const seats = film(SHOT.least + 1, (look) => [seat(900), seat(look * 10), seat(look * 50, { isBot: true })]);
  expect(seats.indexOf(1)).toBe(SHOT.least - 1);
});

test('a quiet match shows everyone in turn', () => {
  expect([...new Set(film(3 * SHOT.most, () => [seat(0), seat(0), seat(0)]))]).toEqual([0, 1, 2]);
});

test('it leaves someone who is out at once, for a bot if need be', () => {
  expect(film(2, (look) => [seat(0, { isPlaying: look < 1 }), seat(0, { isBot: true })])).toEqual([0, 1]);
});
