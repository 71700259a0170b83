import { Check } from 'pixelarticons/react/Check';
import { Hourglass } from 'pixelarticons/react/Hourglass';
import { WarningDiamond } from 'pixelarticons/react/WarningDiamond';
import { useStore } from 'zustand';
import type { LevelReport } from '#shared/engine/game.ts';
import { useEditor, useEditorSession } from '../session.ts';
import { ExitOfferButton } from './ExitOfferButton.tsx';
import './problems.css';

const MOST_LISTED = 50;
/** Pixels to a cell: near enough to see what is wrong. */
const LEAST_ZOOM = 16;

function summaryOf({ beatable, enemies, pickups }: LevelReport): string {
  const verdict = beatable === null ? 'The search for a way through gave up. ' : beatable ? 'It can be finished. ' : '';
  return `${verdict}Enemies: ${enemies}. Pickups: ${pickups}.`;
}

export function Problems() {
  const { checker, camera } = useEditorSession();
  const problems = useEditor((state) => state.problems);
  const { isSearching, report } = useStore(checker.store);
  const count = problems.length;
  const [Icon, mood, heading] =
    count > 0
      ? [WarningDiamond, 'bad', count === 1 ? '1 problem' : `${count} problems`]
      : isSearching
        ? [Hourglass, 'busy', 'Checking']
        : [Check, 'good', 'No problems'];
  return (
    <section className="editor-problems" aria-label="Problems" aria-busy={isSearching} data-mood={mood}>
      <h2>
        <Icon />
        {heading}
      </h2>
      <ul>
        {problems.slice(0, MOST_LISTED).map(({ message, at }) => (
          <li key={`${message} ${at}`}>
            {at ? (
              <button
                type="button"
                title="Show where"
                onClick={() =>
                  camera.centreOn({ x: at[0] + 0.5, y: at[1] + 0.5 }, Math.max(camera.state.zoom, LEAST_ZOOM))
                }
              >
                {message}
              </button>
            ) : (
              message
            )}
          </li>
        ))}
      </ul>
      <ExitOfferButton />
      {report && <p className="muted">{summaryOf(report)}</p>}
    </section>
  );
}
