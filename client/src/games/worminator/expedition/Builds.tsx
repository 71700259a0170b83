import type { CSSProperties } from 'react';
import { UPGRADES, type UpgradeId } from '#shared/games/worminator/expedition/upgrades.ts';
import { SeatBadge } from '../../../ui/SeatBadge.tsx';
import { cssOf } from '../art/colour.ts';
import { Sprite } from '../hud/Sprite.tsx';
import './builds.css';
import { ROLE_RAMPS, upgradeIcon } from './icons.ts';
import type { Member } from './readout.ts';

/** Sets `--role` to the colour of an upgrade's role. */
export function roleStyleOf(id: UpgradeId): CSSProperties {
  return { '--role': cssOf(ROLE_RAMPS[UPGRADES[id].role][3]) } as CSSProperties;
}

export function copiesOf(upgrades: readonly UpgradeId[], id: UpgradeId): number {
  return upgrades.filter((each) => each === id).length;
}

/** A build as a row of pictures, which overlap if they are short of room. */
export function BuildIcons({ upgrades }: { upgrades: readonly UpgradeId[] }) {
  return (
    <ul className="worm-build-icons" aria-label="Upgrades">
      {[...new Set(upgrades)].map((id) => (
        <li key={id}>
          <Sprite bitmap={upgradeIcon(id)} label={UPGRADES[id].name} />
          {copiesOf(upgrades, id) > 1 && <b className="digits">{copiesOf(upgrades, id)}</b>}
        </li>
      ))}
    </ul>
  );
}

/** Everyone's upgrades by name, and if `explains`, with what each does. */
export function TeamBuilds({ team, explains }: { team: readonly Member[]; explains?: boolean }) {
  return (
    <dl className="worm-builds">
      {team.map(({ seat, name, badge, upgrades }) => (
        <div key={seat}>
          <dt>
            <SeatBadge badge={badge} /> <bdi className="clipped">{name}</bdi>
          </dt>
          {upgrades.length === 0 && <dd className="muted">No upgrades</dd>}
          {[...new Set(upgrades)].map((id) => (
            <dd key={id} style={roleStyleOf(id)} title={UPGRADES[id].does}>
              <Sprite bitmap={upgradeIcon(id)} />
              <span>
                <b>
                  {UPGRADES[id].name}
                  {copiesOf(upgrades, id) > 1 && ` ×${copiesOf(upgrades, id)}`}
                </b>
                {explains && ` ${UPGRADES[id].does}`}
              </span>
            </dd>
          ))}
        </div>
      ))}
    </dl>
  );
}
