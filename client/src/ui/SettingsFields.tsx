import type { Option } from '#shared/engine/options.ts';
import { changeSetting, settingOf, useSettings } from '../settings.ts';
import { OptionField } from './OptionField.tsx';

export function SettingsFields({ options }: { options: readonly Option[] }) {
  const stored = useSettings();
  return (
    <div className="settings-grid">
      {options.map((option) => (
        <OptionField
          key={option.id}
          option={option}
          value={settingOf(option, stored)}
          onChange={(value) => changeSetting(option, value)}
        />
      ))}
    </div>
  );
}
