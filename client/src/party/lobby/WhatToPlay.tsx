import { useKnowledge, useParty } from '../party-context.ts';
import { CupLength, CupPlan } from './CupPicker.tsx';
import { GamePicker } from './GamePicker.tsx';
import { EvenUpSwitch, HandicapPicker } from './HandicapPicker.tsx';

/** The shape of the evening, and then its game. A Cup has defaults for every round, so it folds the games away. */
export function WhatToPlay() {
  const { lobby } = useParty();
  const isMidContest = useKnowledge(({ standings }) => standings !== null);
  const isPlanningCup = lobby.cupRounds > 0 && !isMidContest;
  return (
    <section className="panel stack" aria-label="What to play">
      <div className="picker-fields">
        {!isMidContest && <CupLength />}
        <EvenUpSwitch />
      </div>
      {isPlanningCup ? (
        <>
          <CupPlan />
          <details>
            <summary>Levels, options and teams</summary>
            <GamePicker />
          </details>
        </>
      ) : (
        <GamePicker />
      )}
      <HandicapPicker />
    </section>
  );
}
