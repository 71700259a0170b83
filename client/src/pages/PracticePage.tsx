import { use, useMemo, useState } from 'react';
import { Link, useSearch } from 'wouter';
import type { Game } from '#shared/engine/game.ts';
import { Referee } from '#shared/engine/referee.ts';
import type { BotStrength } from '#shared/engine/rules.ts';
import { createSetup, select } from '#shared/engine/selection.ts';
import { findGame } from '#shared/games/registry.ts';
import { LocalSession } from '../net/local-session.ts';
import { GameScreen } from '../play/GameScreen.tsx';
import { loadGame } from '../play/load-game.ts';

/** Any other name in the address is taken for one of the mode's options. */
function startPractice(game: Game, search: string, attempt: number) {
  const { mode, level, bots, strength, seed, watch, from, ...options } = Object.fromEntries(
    new URLSearchParams(search),
  );
  const selection = select(game, {
    mode,
    levelId: level,
    options: Object.fromEntries(Object.entries(options).map(([id, value]) => [id, Number(value)])),
  });
  const bot = ([1, 2, 3] as const).find((known) => known === Number(strength)) ?? 2;
  const seats: BotStrength[] = [watch ? bot : 0, ...Array.from({ length: Math.min(Number(bots), 8) }, () => bot)];
  const chosenSeed = seed && attempt === 0 ? seed : crypto.getRandomValues(new Uint32Array(4)).join('-');
  const referee = new Referee(game, createSetup(game, selection, seats, chosenSeed), chosenSeed);
  referee.advanceTo(Number(from ?? 0));
  const occupants = seats.map((bot, badge) => ({ name: bot ? `Bot ${badge + 1}` : 'You', badge, isBot: bot !== 0 }));
  return { session: new LocalSession(referee, watch ? null : 0), occupants };
}

/** An unranked match that runs wholly in this page. */
export default function PracticePage({ params }: { params: { game: string } }) {
  const game = findGame(params.game);
  const client = use(loadGame(game.id));
  const search = useSearch();
  const [attempt, setAttempt] = useState(0);
  const { session, occupants } = useMemo(() => startPractice(game, search, attempt), [game, search, attempt]);
  return (
    <GameScreen
      key={attempt}
      game={game.id}
      client={client}
      session={session}
      occupants={occupants}
      shownSeat={0}
      isInControl={session.seat !== null}
      onMenuToggle={(isOpen) => {
        session.speed = isOpen ? 0 : 1;
      }}
      menuActions={
        <>
          <button type="button" className="button" onClick={() => setAttempt(attempt + 1)}>
            Start again
          </button>
          <Link className="button" href="/">
            Leave
          </Link>
        </>
      }
    />
  );
}
