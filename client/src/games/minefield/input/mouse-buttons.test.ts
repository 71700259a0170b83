import { expect, test } from 'vitest';
import { Action } from '#shared/games/minefield/moves.ts';
import { type MouseButton, MouseButtons } from './mouse-buttons.ts';

const BUTTONS: Record<string, MouseButton> = { l: 'left', m: 'middle', r: 'right' };
const NAMES = Object.fromEntries(Object.entries(Action).map(([name, action]) => [action, name]));

/** A capital is a press and a small letter a release. Each gives an action's name, or what then looks pressed. */
function play(events: string): string {
  const buttons = new MouseButtons();
  const outcomes = [...events].map((event) => {
    const button = BUTTONS[event.toLowerCase()] ?? 'left';
    const action = event === event.toUpperCase() ? buttons.down(button) : buttons.up(button);
    return action === null ? buttons.press : NAMES[action];
  });
  return outcomes.join(' ');
}

test.each([
  ['a left click reveals on release', 'Ll', 'cell Reveal'],
  ['a right click flags on press', 'Rr', 'Flag nothing'],
  ['both buttons chord on the first release, and place no flag', 'LRlr', 'cell block Chord nothing'],
  [
    'the left release after a chord reveals nothing, but the next click does',
    'LRrlLl',
    'cell block Chord nothing cell Reveal',
  ],
  ['the 1.5-click flags and then chords', 'RLlr', 'Flag block FlagAndChord nothing'],
  ['pressing the released button again arms another chord', 'RLlLlr', 'Flag block FlagAndChord block Chord nothing'],
  ['the middle button chords', 'Mm', 'block Chord'],
  ['the middle button chords whatever else is held', 'LMml', 'cell block Chord nothing'],
  ['a release whose press was elsewhere does nothing', 'l', 'nothing'],
])('%s', (_, events, outcomes) => {
  expect(play(events)).toBe(outcomes);
});
