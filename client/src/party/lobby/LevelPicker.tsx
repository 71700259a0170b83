import { Check } from 'pixelarticons/react/Check';
import { useEffect, useId, useState } from 'react';
import { useSearchParams } from 'wouter';
import type { GameInfo } from '#shared/protocol/api.ts';
import { courseOf } from '#shared/trophies/medals.ts';
import { useCourses } from '../../api/medals.ts';
import { isStillSecret } from '../../api/progress.ts';
import { LevelTile, SecretTile } from '../../games/LevelTile.tsx';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Medal } from '../../ui/Medal.tsx';
import { useLevelPicture } from '../levels/use-level-picture.ts';
import { useParty } from '../party-context.ts';
import './level-picker.css';
import { useProgress } from './use-runs.ts';

type Level = GameInfo['levels'][number];

/** More than this open in a dialog, or they would push the rest of the lobby out of sight. */
const MOST_SHOWN_AT_ONCE = 5;

interface PickerProps {
  levels: readonly Level[];
  /** Without it, the levels are shown but cannot be picked. */
  onChange?(levelId: string): void;
}

/** A level, with what this player has done there. */
function Face({ level: { id, name } }: { level: Level }) {
  const { game, mode } = useParty();
  const isCleared = useProgress()?.cleared.includes(id);
  const { earned = 0, finds = [] } = courseOf(useCourses(), { game: game.id, mode: mode.id, levelId: id }) ?? {};
  const picture = useLevelPicture(game.id, id);
  const mark = (isCleared || earned > 0) && (
    <>
      {isCleared && <Check role="img" aria-label="cleared" />}
      {earned > 0 && <Medal tier={earned} />}
    </>
  );
  return (
    <LevelTile picture={picture} name={name} mark={mark}>
      {finds.map(({ kind, found, of }) => (
        <small key={kind} data-is-whole={found === of}>
          {found} of {of} {kind}
        </small>
      ))}
    </LevelTile>
  );
}

function LevelRow({ levels, onChange }: PickerProps) {
  const { lobby } = useParty();
  const name = useId();
  return (
    <fieldset className="field level-row" disabled={!onChange}>
      <legend className="field-title">Level</legend>
      <div className="level-grid">
        {levels.map((level) => (
          <label key={level.id} className="level-tile">
            <input
              type="radio"
              name={name}
              aria-label={level.name}
              checked={level.id === lobby.levelId}
              onChange={() => onChange?.(level.id)}
            />
            <Face level={level} />
          </label>
        ))}
      </div>
    </fieldset>
  );
}

function LevelDialog({ levels, onChange, onClose }: PickerProps & { onClose(): void }) {
  const { lobby, mode } = useParty();
  const progress = useProgress();
  function pick(id: string): void {
    onChange?.(id);
    onClose();
  }
  const tileOf = (level: Level) => {
    const isPicked = level.id === lobby.levelId;
    if (!isPicked && isStillSecret(level, progress)) return <SecretTile key={level.id} />;
    return (
      <button
        key={level.id}
        // React does not write this attribute, which tells the dialog where to open.
        ref={(button) => void button?.toggleAttribute('autofocus', isPicked)}
        type="button"
        className="level-tile"
        aria-pressed={isPicked}
        disabled={!onChange}
        onClick={() => pick(level.id)}
      >
        <Face level={level} />
      </button>
    );
  };
  return (
    <Dialog title={`${mode.title} levels`} className="level-dialog" onClose={onClose}>
      {[...new Set(levels.map(({ group }) => group))].map((heading = '') => (
        <section key={heading} className="stack">
          {heading && <h3>{heading}</h3>}
          <div className="level-grid">{levels.filter(({ group = '' }) => group === heading).map(tileOf)}</div>
        </section>
      ))}
      <div className="row">
        <Button onClick={onClose}>Close</Button>
      </div>
    </Dialog>
  );
}

/** The levels of the mode that is picked. */
export function LevelPicker({ onChange }: Pick<PickerProps, 'onChange'>) {
  const { game, mode } = useParty();
  const cleared = useProgress()?.cleared ?? [];
  const levels = game.levels.filter(({ id }) => mode.levels.includes(id));
  const fitsRow = levels.length <= MOST_SHOWN_AT_ONCE && !levels.some(({ isSecret }) => isSecret);
  const [search, setSearch] = useSearchParams();
  const isAsked = search.has('pick');
  const [isOpen, setOpen] = useState(isAsked && !fitsRow);
  // The address asks once, and not again after each round.
  useEffect(() => void (isAsked && setSearch({}, { replace: true })), [isAsked, setSearch]);
  if (levels.length < 2) return null;
  if (fitsRow) return <LevelRow levels={levels} onChange={onChange} />;
  return (
    <div className="field">
      <span className="field-title">
        Level: {levels.filter(({ id }) => cleared.includes(id)).length} of {levels.length} cleared
      </span>
      <Button aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {onChange ? 'Pick a level' : 'See the levels'}
      </Button>
      {isOpen && <LevelDialog levels={levels} onChange={onChange} onClose={() => setOpen(false)} />}
    </div>
  );
}
