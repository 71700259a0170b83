import { Trash } from 'pixelarticons/react/Trash';
import { mutate } from 'swr';
import { formatInstant } from '#shared/format.ts';
import type { GameInfo } from '#shared/protocol/api.ts';
import type { Checkpoint } from '#shared/protocol/progress.ts';
import { fetchApi } from '../../api/api.ts';
import { Button } from '../../ui/Button.tsx';
import { ConfirmButton } from '../../ui/ConfirmButton.tsx';
import { IconButton } from '../../ui/IconButton.tsx';
import { toastError } from '../../ui/Toast.tsx';
import { useParty } from '../party-context.ts';
import './run-list.css';
import { progressPath } from '../../api/progress.ts';
import { levelNameOf, useRuns } from './use-runs.ts';

/** The options that are not at their defaults, and whatever else tells one run from another. */
function detailsOf(mode: GameInfo['modes'][number], { options, carry, reachedAt }: Checkpoint): string {
  const changed = mode.options.flatMap((option) => {
    const value = options[option.id] ?? option.initial;
    if (value === option.initial) return [];
    if (option.kind === 'switch') return `${option.title} ${value ? 'on' : 'off'}`;
    return `${option.title} ${option.kind === 'choice' ? option.choices[value] : value}`;
  });
  const score = carry.score && `${carry.score.toLocaleString()} points`;
  const details = [score, ...changed, carry.unrankedBy && 'unranked', reachedAt && formatInstant(reachedAt)];
  return details.filter(Boolean).join(' · ');
}

/** The host's runs of the mode that is picked, the furthest first. */
export function RunList() {
  const { party, lobby, isHost, game, mode } = useParty();
  const runs = useRuns().filter((run) => run.mode === mode.id);
  if (!isHost || runs.length === 0) return null;

  const startAfresh = () => party.send({ type: 'adjust', levelId: mode.levels[0] });
  async function giveUp({ id }: Checkpoint): Promise<void> {
    await fetchApi(`${progressPath(game.id)}/runs/${encodeURIComponent(id)}`, { method: 'DELETE' });
    if (id === lobby.runId) startAfresh();
    await mutate(progressPath(game.id));
  }

  return (
    <section className="run-list" aria-label="Your runs">
      <header>
        <h3 className="field-title">Your runs</h3>
        {lobby.levelId !== mode.levels[0] && <Button onClick={startAfresh}>New run</Button>}
      </header>
      <ul>
        {runs.map((run) => {
          const name = levelNameOf(game, run);
          return (
            <li key={run.id}>
              <button
                type="button"
                className="choice"
                aria-pressed={run.id === lobby.runId}
                onClick={() => party.send({ type: 'continue', runId: run.id })}
              >
                <b>{name}</b> <small>{detailsOf(mode, run)}</small>
              </button>
              <ConfirmButton
                question={{
                  title: `Give up your run at ${name}?`,
                  effect: 'Your place, and all that you carry there, will be lost. Friends who were in it keep theirs.',
                  verb: 'Give it up',
                }}
                onConfirm={() => giveUp(run).catch(toastError)}
              >
                {(press) => <IconButton icon={Trash} label={`Give up your run at ${name}`} onClick={press} />}
              </ConfirmButton>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
