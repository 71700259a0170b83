import { useId } from 'react';
import { SKINS } from '#shared/games/worminator/tables/looks.ts';
import { changeSetting, settingOf, useSettings } from '../../../settings.ts';
import { SKIN } from '../preferences.ts';
import { heroSprite } from '../sprites/hero.ts';
import './menu.css';
import { Sprite } from './Sprite.tsx';

export function SkinPicker({ badge }: { badge: number }) {
  const name = useId();
  const chosen = useSettings((stored) => settingOf(SKIN, stored));
  return (
    <fieldset className="field">
      <legend className="field-title">Skin: {SKINS[chosen]?.name}</legend>
      <div className="choices worm-skins">
        {SKINS.map((skin, index) => (
          <label key={skin.id} className="choice" title={skin.name}>
            <input type="radio" name={name} checked={index === chosen} onChange={() => changeSetting(SKIN, index)} />
            <Sprite bitmap={heroSprite(skin.id, badge, 'stand', 0, 0)} />
            <span>{skin.name}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
