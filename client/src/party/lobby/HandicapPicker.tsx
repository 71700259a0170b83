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

/** Those who could have a handicap in the next round. There is nobody to be even with for one who has none and is alone. */
function useRivals() {
  const { lobby, mode } = useParty();
  const players = membersOf(lobby).filter(
    ({ team, sharesWith }) => team >= 0 && !(sharesWith && mode.isOneSeatPerScreen),
  );
  const isAnySet = players.some(({ handicap }) => handicap > 0);
  return { players, isAnySet, kind: players.length > 1 || isAnySet ? mode.handicap : undefined };
}

export function EvenUpSwitch() {
  const { party, lobby, isHost } = useParty();
  const { kind, isAnySet } = useRivals();
  if (!kind) return null;
  return (
    <>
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
    </>
  );
}

/** A handicap for each player, folded away. */
export function HandicapPicker() {
  const { party, isHost } = useParty();
  const { kind, players } = useRivals();
  if (!kind || !isHost) return null;
  return (
    <details className="handicaps">
      <summary>Set handicaps by hand</summary>
      {players.map(({ id, name, badge, handicap }) => (
        <label key={id}>
          <SeatBadge badge={badge} />
          <bdi className="clipped">{name}</bdi>
          <select
            className="text-field"
            aria-label={`Handicap for ${name}`}
            value={handicap}
            onChange={({ target }) => party.send({ type: 'handicap', memberId: id, handicap: Number(target.value) })}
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
  );
}
