import { lazy, Suspense, useState } from 'react';
import { Action, Cheat } from '#shared/games/worminator/controls.ts';
import { DIFFICULTIES, NORMAL_SPEED, SPEEDS } from '#shared/games/worminator/tables/difficulties.ts';
import { Button } from '../../../ui/Button.tsx';
import { Choices } from '../../../ui/Choices.tsx';
import type { MatchHost, MenuChoices } from '../../contract.ts';
import { TeamBuilds } from '../expedition/Builds.tsx';
import type { Readout } from './readout.ts';
import { SkinPicker } from './SkinPicker.tsx';

const FieldGuide = lazy(() => import('../guide/FieldGuide.tsx'));

interface MenuProps {
  hud: Readout;
  host: MatchHost;
  choices: MenuChoices;
  close(): void;
}

const CHEATS: Record<keyof typeof Cheat, [title: string, effect: string]> = {
  Godly: ['Godly', 'Nothing hurts you.'],
  Freeze: ['Freeze', 'Everything else stops.'],
  RapidFire: ['Rapid fire', 'Most guns fire as fast as they can.'],
  Fly: ['Fly', 'Hold Jump to rise.'],
  Wealth: ['Wealth', 'Every weapon and key, always loaded.'],
  SuperTurkey: ['Super turkey', 'Flap about, and fire dinner.'],
  Ekg: ['EKG', 'Eight times the gibs.'],
  Cool: ['Cool', 'A shirt, coconuts and endless bullet time.'],
};

const numbered = (rows: readonly { name: string }[]) => rows.map(({ name }, value) => ({ value, title: name }));

function Cheats({ cheats, onChange }: { cheats: number; onChange: ((cheats: number) => void) | undefined }) {
  return (
    <fieldset className="field" disabled={!onChange}>
      <legend className="field-title">Any cheat makes the rest of this run unranked.</legend>
      <div className="choices worm-cheats">
        {Object.entries(CHEATS).map(([id, [title, effect]]) => {
          const bit = Cheat[id as keyof typeof Cheat];
          return (
            <label key={id} className="choice">
              <input type="checkbox" checked={(cheats & bit) !== 0} onChange={() => onChange?.(cheats ^ bit)} />
              {title}
              <small>{effect}</small>
            </label>
          );
        })}
      </div>
    </fieldset>
  );
}

export function Menu({
  hud: { rules, badge, levelName, expedition },
  host,
  choices: { chosen, choose },
  close,
}: MenuProps) {
  const [isGuideOpen, setGuideOpen] = useState(false);
  if (!rules.isPlayer) return null;
  const difficulty = chosen[Action.SetDifficulty] ?? rules.difficulty;
  const speed = chosen[Action.SetSpeed] ?? rules.speed;
  const cheats = chosen[Action.SetCheats] ?? rules.cheats;
  const changer = (action: number) => (rules.isCaptain ? (value: number) => choose(action, value) : undefined);
  const actNow = (action: number) => {
    choose(action, 0);
    close();
  };
  const isRanked = host.kind !== 'practice' && !rules.isUnranked;
  return (
    <>
      {expedition && (
        <details>
          <summary>
            <h3>Upgrades</h3>
          </summary>
          <TeamBuilds team={expedition.team} explains />
        </details>
      )}
      <Choices
        title="Difficulty"
        choices={numbered(DIFFICULTIES)}
        value={difficulty}
        onChange={changer(Action.SetDifficulty)}
      />
      <p className="muted">
        {DIFFICULTIES[difficulty]?.summary}{' '}
        {isRanked &&
          `A run is ranked at the easiest that it has used: ${DIFFICULTIES[Math.min(difficulty, rules.easiestDifficulty)]?.name}.`}
      </p>
      <Choices
        title={isRanked ? 'Speed (only Normal is ranked)' : 'Speed'}
        choices={numbered(SPEEDS)}
        value={speed}
        onChange={changer(Action.SetSpeed)}
      />
      {!rules.isCaptain && (
        <p className="muted">The team’s first player sets the difficulty, the speed and the cheats.</p>
      )}
      {isRanked && (speed !== NORMAL_SPEED || cheats !== 0) && (
        <p className="problem" role="alert">
          Resume like this and the run will be unranked. To keep it ranked, go back to Normal speed with no cheats.
        </p>
      )}
      <details>
        <summary>
          <h3>Skins</h3>
        </summary>
        <SkinPicker badge={badge} />
      </details>
      <details>
        <summary>
          <h3>Cheats</h3>
        </summary>
        <Cheats cheats={cheats} onChange={changer(Action.SetCheats)} />
      </details>
      <details onToggle={({ currentTarget }) => setGuideOpen(currentTarget.open)}>
        <summary>
          <h3>Field guide</h3>
        </summary>
        <Suspense>{isGuideOpen && <FieldGuide />}</Suspense>
      </details>
      <div className="row">
        <Button onClick={() => actNow(Action.GiveUp)}>
          {expedition?.team.length === 1 ? 'Give up this expedition' : 'Give up this life'}
        </Button>
        {rules.isCaptain && rules.hasCheckpoint && (
          <Button onClick={() => actNow(Action.StartOver)}>Back to the level’s start</Button>
        )}
        {!expedition && (
          <a
            className="button"
            href={`games/worminator/walkthroughs?level=${encodeURIComponent(levelName)}`}
            target="_blank"
            rel="noopener"
          >
            Watch a walkthrough
          </a>
        )}
      </div>
    </>
  );
}
