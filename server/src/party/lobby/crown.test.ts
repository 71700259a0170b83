import { expect, test } from 'vitest';
import { CROWN_KEPT_WHILE_AWAY_MS, crownFeats } from './crown.ts';

test.each([
  { rule: 'the first Cup crowns its winner', holders: [], places: { ann: 1, bob: 2 }, feats: { ann: 'won' } },
  { rule: 'a winning champion defends it', holders: ['ann'], places: { ann: 1, bob: 2 }, feats: { ann: 'defended' } },
  { rule: 'a beaten champion loses it', holders: ['ann'], places: { ann: 2, bob: 1 }, feats: { bob: 'won' } },
  { rule: 'a draw is no defeat', holders: ['ann'], places: { ann: 1, bob: 1 }, feats: { ann: 'defended' } },
  { rule: 'a shared Cup shares it', holders: [], places: { ann: 1, bob: 1 }, feats: { ann: 'won', bob: 'won' } },
  { rule: 'a bot ahead of all takes nothing', holders: [], places: { ann: 2, bob: 3 }, feats: { ann: 'won' } },
  { rule: 'nobody wins it alone', holders: [], places: { ann: 1 }, feats: {} },
  { rule: 'a champion who is away keeps it', holders: ['cy'], places: { ann: 1, bob: 2 }, feats: {} },
  {
    rule: 'a champion who stays away forfeits it',
    holders: ['cy'],
    places: { ann: 1, bob: 2 },
    now: CROWN_KEPT_WHILE_AWAY_MS,
    feats: { ann: 'won' },
  },
])('$rule', ({ holders, places, now = 0, feats }) => {
  const crown = { holderIds: holders, heldAt: 0 };
  expect(Object.fromEntries(crownFeats(crown, new Map(Object.entries(places)), now))).toEqual(feats);
});
