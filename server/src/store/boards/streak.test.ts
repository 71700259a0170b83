import { expect, test } from 'vitest';
import { streakOf } from './streak.ts';

/** A week that ends today, 2 March, with an x for each day that was played. */
const WEEK = ['02-24', '02-25', '02-26', '02-27', '02-28', '03-01', '03-02'].map((day) => `2027-${day}`);

test.each([
  { week: '.......', days: 0, hasToday: false, endsToday: false },
  { week: '....xxx', days: 3, hasToday: true, endsToday: false },
  { week: '...xxx.', days: 3, hasToday: false, endsToday: false },
  { week: '..xxx..', days: 3, hasToday: false, endsToday: true },
  { week: '.xxx...', days: 0, hasToday: false, endsToday: false },
  { week: 'xx.xx.x', days: 5, hasToday: true, endsToday: false },
  { week: 'xxx..xx', days: 2, hasToday: true, endsToday: false },
])('the week $week is a streak of $days', ({ week, ...streak }) => {
  const played = WEEK.filter((_, index) => week[index] === 'x').reverse();
  expect(streakOf(played, '2027-03-02')).toEqual(streak);
});
