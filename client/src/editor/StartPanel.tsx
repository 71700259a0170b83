import { use } from 'react';
import { useLocation } from 'wouter';
import type { Game } from '#shared/engine/game.ts';
import { select } from '#shared/engine/selection.ts';
import { workshopOf } from '#shared/engine/workshop.ts';
import { accentOf } from '../games/accent.ts';
import { Button } from '../ui/Button.tsx';
import { download } from '../ui/download.ts';
import { LevelOptions } from '../ui/LevelOptions.tsx';
import { toastError } from '../ui/Toast.tsx';
import { addDraft } from './drafts.ts';
import { LevelPicture } from './LevelPicture.tsx';
import { loadKit } from './load-kit.ts';
import './start-panel.css';

/** A level that is generated is the same each time that it is opened. */
const SEED = 'editor';

/** The ways to begin a level for one game. */
export function StartPanel({ game }: { game: Game }) {
  const kit = use(loadKit(game.id));
  const [, navigate] = useLocation();
  const { template, samples = [], fromDeal = (level) => level } = kit;
  const builtIn = (levelId: string | undefined) =>
    samples.find(({ id }) => id === levelId)?.make() ?? fromDeal(game.deal(select(game, { levelId }), SEED));

  function begin(level: unknown): void {
    const { name } = workshopOf(game).describe(level);
    navigate(`/editor/${addDraft({ game: game.id, name, level })}`);
  }

  return (
    <section className="level-card start-panel" style={accentOf(game.id)} aria-label={game.title}>
      <LevelPicture game={game.id} version={game.id} getLevel={() => builtIn(game.levels[0]?.id)} />
      <div className="stack">
        <h2>{game.title}</h2>
        <Button isPrimary onClick={() => begin(kit.starter())}>
          New {kit.noun}
        </Button>
        <select
          className="text-field"
          aria-label={`Start from a built-in ${kit.noun}`}
          value=""
          onChange={({ target }) => begin(builtIn(target.value))}
        >
          <option value="" disabled>
            Start from a built-in {kit.noun}…
          </option>
          <LevelOptions levels={[...game.levels, ...samples]} />
        </select>
        {template && (
          <button
            type="button"
            className="start-panel-link"
            onClick={() =>
              template.make().then((bytes) => download(template.fileName, new Uint8Array(bytes)), toastError)
            }
          >
            Download the {template.title}
          </button>
        )}
      </div>
    </section>
  );
}
