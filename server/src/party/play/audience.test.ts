import { expect, test } from 'vitest';
import { createSetup, select } from '#shared/engine/selection.ts';
import { GAMES } from '#shared/games/registry.ts';
import { type Audience, arrange, startFollowing } from './audience.ts';
import type { Entrant, Link } from './contract.ts';
import { HostedMatch } from './hosted-match.ts';

const person = (id: string, memberId: string, slot?: number): Entrant => ({
  id,
  memberId,
  slot,
  name: id,
  badge: 0,
  bot: 0,
});
const ticking = GAMES.filter(({ rules }) => rules.clock === 'ticks');

test.each(ticking)("in $title one link steers all of its member's seats, and no other", (game) => {
  const entrants = [person('a', 'other'), person('b', 'sofa'), person('c', 'sofa', 1)];
  const setup = createSetup(game, select(game), [0, 0, 0], 'seed');
  const match = new HostedMatch(game, { entrants, setup, seed: 'seed', packedLevel: null, day: null });
  const audience: Audience = {
    matches: [match],
    isSolo: false,
    viewers: new Map(),
    deliver: (viewer, inputs) => match.feed.receive(viewer, inputs, 0),
  };
  const link: Link = { tell() {}, sendUpdate() {}, forward() {}, dismiss() {}, onInputs: null };
  arrange(audience, new Map([['sofa', link]])).forEach(startFollowing);

  link.onInputs?.(
    [0, 1, 2].map((seat) => ({ at: 0, seat, input: { kind: 'controls', held: 1 << seat, pressed: 0, aim: 0 } })),
  );
  match.feed.advanceTo(1);
  expect(match.referee.match.controls.slice(0, 4).map(({ held }) => held)).toEqual([0, 1, 2, 0]);
});
