import { useState } from 'react';
import { ITEM_IDS, ITEMS, type ItemId, type ItemKind } from '#shared/games/mango/items.ts';
import { TEMPERAMENTS } from '#shared/games/mango/state.ts';
import { ITEM_BLURBS, SHMOLLUX_WORDS, wordPoints } from '../words.ts';
import './guide.css';
import { MODE_NOTES } from './mode-notes.ts';
import { takePortraits } from './portraits.ts';

const SHELVES: { title: string; kinds: ItemKind[]; rule: string }[] = [
  {
    title: 'Bonuses',
    kinds: ['independent', 'bonus'],
    rule: 'A new bonus replaces the last. ShmixGum and Life go with anything.',
  },
  { title: 'Stock', kinds: ['stock'], rule: 'Each waits in its slot until you use it, and pays then.' },
  {
    title: 'Traps',
    kinds: ['malus'],
    rule: 'They pay well, and hurt. Until one ends, you can take no other trap and no bonus.',
  },
];

function payOf(id: ItemId): string {
  const { points, pointsPerSecond } = ITEMS[id];
  return pointsPerSecond ? `${wordPoints(pointsPerSecond)} a second` : points === 0 ? '' : wordPoints(points);
}

function Card({ picture, title, pay, text }: { picture: string; title: string; pay?: string; text: string }) {
  return (
    <li className="panel">
      <img src={picture} alt="" width={96} height={96} />
      <div>
        <h3>{title}</h3>
        <p>{text}</p>
        <p className="digits muted">{pay}</p>
      </div>
    </li>
  );
}

export default function Guide() {
  const [portraits] = useState(takePortraits);
  return (
    <>
      {MODE_NOTES.map(({ mode, goal, notes }) => (
        <section key={mode} className="stack">
          <h2>{mode}</h2>
          <p className="muted">{goal}</p>
          <ul className="mango-guide">
            {notes.map(({ portrait, ...words }) => (
              <Card key={words.title} picture={portraits[portrait]} {...words} />
            ))}
          </ul>
        </section>
      ))}
      <h2>Shmolluxes</h2>
      <p className="muted">A touch costs a life. When they turn pale, you can eat them.</p>
      <ul className="mango-guide">
        {TEMPERAMENTS.map((id) => (
          <Card key={id} picture={portraits[id]} {...SHMOLLUX_WORDS[id]} />
        ))}
      </ul>
      {SHELVES.map(({ title, kinds, rule }) => (
        <section key={title} className="stack">
          <h2>{title}</h2>
          <p className="muted">{rule}</p>
          <ul className="mango-guide">
            {ITEM_IDS.filter((id) => kinds.includes(ITEMS[id].kind)).map((id) => (
              <Card key={id} picture={portraits[id]} title={ITEMS[id].title} pay={payOf(id)} text={ITEM_BLURBS[id]} />
            ))}
          </ul>
        </section>
      ))}
    </>
  );
}
