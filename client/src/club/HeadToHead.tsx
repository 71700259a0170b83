import { useState } from 'react';
import type { PartyHistory } from '#shared/protocol/party-history.ts';
import { usePlayer } from '../api/arcade.ts';
import { Panel } from '../ui/Panel.tsx';
import { countOf } from './words.ts';

/** One player's record against each of the others, starting with the reader's own. */
export function HeadToHead({ records }: Pick<PartyHistory, 'records'>) {
  const myId = usePlayer()?.id;
  const [pickedId, pick] = useState<string>();
  const record = records.find(({ id }) => id === (pickedId ?? myId)) ?? records[0];
  if (!record) return null;
  return (
    <Panel title="Head to head">
      <select
        className="text-field"
        aria-label="Whose record"
        value={record.id ?? ''}
        onChange={({ target }) => pick(target.value)}
      >
        {records.map(({ id, name, cupsWon }) => (
          <option key={id} value={id ?? ''}>
            {cupsWon > 0 ? `${name} (${countOf(cupsWon, 'Cup')})` : name}
          </option>
        ))}
      </select>
      <ul className="rivalries">
        {record.against.map(({ id, name, won, level, lost }) => (
          <li key={id}>
            <span className="clipped">
              against <bdi>{name}</bdi>
            </span>
            <span>
              <b className="digits">{won}</b> won, <b className="digits">{lost}</b> lost
              {level > 0 && <span className="muted">, {level} level</span>}
            </span>
            <div className="rivalry-bar" aria-hidden>
              {Object.entries({ won, level, lost }).map(([part, rounds]) => (
                <span key={part} data-part={part} style={{ flexGrow: rounds }} />
              ))}
            </div>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
