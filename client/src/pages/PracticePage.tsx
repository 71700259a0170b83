import { use, useMemo, useState } from 'react';
import { Link, useLocation, useSearch } from 'wouter';
import { useHistoryState } from 'wouter/use-browser-location';
import type { Game } from '#shared/engine/game.ts';
import { summarise } from '#shared/engine/recording.ts';
import { Referee } from '#shared/engine/referee.ts';
import type { BotStrength } from '#shared/engine/rules.ts';
import { createSetup, select } from '#shared/engine/selection.ts';
import { findGame } from '#shared/games/registry.ts';
import { RULES_IDS } from '#shared/generated/rules-ids.ts';
import type { MatchHost, Practice } from '../games/contract.ts';
import { LocalSession } from '../net/local-session.ts';
import { GameScreen } from '../play/GameScreen.tsx';
import { loadGame } from '../play/load-game.ts';
import { practise } from '../play/practice-request.ts';

const randomSeed = () => crypto.getRandomValues(new Uint32Array(4)).join('-');

/** Any other name in the address is taken for one of the mode's options. */
function refereeFromAddress(game: Game, search: string, attempt: number): Referee {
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
  const chosenSeed = seed && attempt === 0 ? seed : randomSeed();
  const referee = new Referee(game, createSetup(game, selection, seats, chosenSeed), chosenSeed);
  referee.advanceTo(Number(from ?? 0));
  return referee;
}

function refereeFromRequest(game: Game, practice: Practice): Referee {
  if ('from' in practice) return Referee.resume(game, practice.from);
  const seed = randomSeed();
  const level = practice.level ?? game.deal(practice.selection, seed);
  return new Referee(game, { ...practice.selection, level, seats: [{ bot: 0 }] }, seed);
}

/** An unranked match that runs wholly in this page. */
export default function PracticePage({ params }: { params: { game: string } }) {
  const game = findGame(params.game);
  const client = use(loadGame(game.id));
  const search = useSearch();
  const [, navigate] = useLocation();
  const practice = useHistoryState<{ practice?: Practice } | null>()?.practice;
  const [attempt, setAttempt] = useState(0);
  const { session, occupants, host } = useMemo(() => {
    const referee = practice ? refereeFromRequest(game, practice) : refereeFromAddress(game, search, attempt);
    const { seats } = referee.setup;
    const session = new LocalSession(referee, seats[0]?.bot ? null : 0);
    const occupants = seats.map(({ bot }, badge) => ({
      name: bot ? `Bot ${badge + 1}` : 'You',
      badge,
      isBot: bot !== 0,
    }));
    const host: MatchHost = {
      kind: 'practice',
      act: (action, value) => session.act({ kind: 'action', action, value }),
      restart: () => setAttempt(attempt + 1),
      quit: () => navigate('/'),
      replay: async () => ({
        ...referee.recording(),
        rulesId: RULES_IDS[game.id] ?? '',
        hash: summarise(referee.match).hash,
        names: occupants.map(({ name }) => name),
      }),
      practise,
      quickSave() {},
      quickLoad() {},
    };
    return { session, occupants, host };
  }, [game, search, practice, attempt, navigate]);
  return (
    <GameScreen
      game={game.id}
      client={client}
      host={host}
      session={session}
      occupants={occupants}
      shownSeat={0}
      isInControl={session.seat !== null}
      onMenuToggle={(isOpen) => {
        session.speed = isOpen ? 0 : 1;
      }}
      menuActions={
        <Link className="button" href="/">
          Leave
        </Link>
      }
    />
  );
}
