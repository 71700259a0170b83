import type { HandicapKind } from '#shared/engine/handicap.ts';
import { Choices } from '../../ui/Choices.tsx';
import { wordHandicap } from '../../ui/HandicapMark.tsx';
import { SeatBadge } from '../../ui/SeatBadge.tsx';
import { membersOf, useParty } from '../party-context.ts';
import './handicaps.css';

const STEPS = [0, 20, 35, 50, 60, 75, 85];
const EFFECTS: Record<HandicapKind, string> = {
  headStart: 'start with part of the board open',
  points: 'earn more for the same play',
  armour: 'take less damage',
};

/** "Even it up", and folded away beneath it, a handicap for each player. */
export function HandicapPicker() {
  const { party, lobby, isHost, mode } = useParty();
  const kind = mode.handicap;
  const players = membersOf(lobby).filter(
    ({ team, sharesWith }) => team >= 0 && !(sharesWith && mode.isOneSeatPerScreen),
  );
  const isAnySet = players.some(({ handicap }) => handicap > 0);
  if (!kind || (players.length < 2 && !isAnySet)) return null;
  return (
    <div className="handicaps">
      <Choices
        title="Even it up"
        choices={[
          { value: 0, title: 'Off' },
          { value: 1, title: 'On' },
        ]}
        value={Number(lobby.isEvenedUp)}
        onChange={isHost ? (value) => party.send({ type: 'evenUp', isOn: value === 1 }) : undefined}
      />
      {lobby.isEvenedUp && (
        <p className="muted">
          Those who have been behind {EFFECTS[kind]}.{!isAnySet && ' It starts once you have played a round together.'}
        </p>
      )}
      {isHost && (
        <details>
          <summary>Set handicaps by hand</summary>
          {players.map(({ id, name, badge, handicap }) => (
            <label key={id}>
              <SeatBadge badge={badge} />
              <bdi className="clipped">{name}</bdi>
              <select
                className="text-field"
                aria-label={`Handicap for ${name}`}
                value={handicap}
                onChange={({ target }) =>
                  party.send({ type: 'handicap', memberId: id, handicap: Number(target.value) })
                }
              >
                {[...new Set([...STEPS, handicap])]
                  .sort((a, b) => a - b)
                  .map((step) => (
                    <option key={step} value={step}>
                      {wordHandicap(kind, step)}
                    </option>
                  ))}
              </select>
            </label>
          ))}
        </details>
      )}
    </div>
  );
}
