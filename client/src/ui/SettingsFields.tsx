import type { Option } from '#shared/engine/options.ts';
import { changeSetting, EFFECTS_VOLUME, MUSIC_VOLUME, REDUCED_MOTION, settingOf, useSettings } from '../settings.ts';
import { OptionField } from './OptionField.tsx';

/** The arcade's own settings, and then a game's. */
export function SettingsFields({ extra = [] }: { extra?: readonly Option[] }) {
  const stored = useSettings();
  return [EFFECTS_VOLUME, MUSIC_VOLUME, REDUCED_MOTION, ...extra].map((option) => (
    <OptionField
      key={option.id}
      option={option}
      value={settingOf(option, stored)}
      onChange={(value) => changeSetting(option, value)}
    />
  ));
}
