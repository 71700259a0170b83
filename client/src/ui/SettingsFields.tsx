import type { Option } from '#shared/engine/options.ts';
import { BADGES } from '../palette.ts';
import { changeSetting, FAVOURITE_BADGE, settingOf, useSettings } from '../settings.ts';
import { OptionField } from './OptionField.tsx';
import { SeatBadge } from './SeatBadge.tsx';
import './settings.css';

const BADGE_ICONS = [null, ...BADGES.map(({ name }, badge) => <SeatBadge key={name} badge={badge} />)];

export function SettingsFields({ options }: { options: readonly Option[] }) {
  const stored = useSettings();
  return (
    <div className="settings-grid">
      {options.map((option) => (
        <OptionField
          key={option.id}
          option={option}
          icons={option === FAVOURITE_BADGE ? BADGE_ICONS : undefined}
          value={settingOf(option, stored)}
          onChange={(value) => changeSetting(option, value)}
        />
      ))}
    </div>
  );
}
