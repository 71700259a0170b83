import { LOCKED_OUT } from './api/api.ts';
import { useDevice } from './input/device.ts';
import { followLayout } from './input/layout.ts';
import { FONTS, PALETTE } from './palette.ts';
import { reloadOnce } from './reload-once.ts';
import { HIGH_CONTRAST, isMotionReduced, settingOf, useSettings } from './settings.ts';

/** Sets up what holds on every page: the palette, the settings that styles follow, key names and gamepads in menus. */
export function preparePage(): void {
  const { style, dataset } = document.documentElement;
  for (const [name, colour] of Object.entries(PALETTE)) style.setProperty(`--${name}`, colour);
  for (const [name, family] of Object.entries(FONTS)) style.setProperty(`--font-${name}`, `${family}, sans-serif`);

  const followPlayer = () => {
    dataset.device = useDevice.getState();
    dataset.highContrast = String(settingOf(HIGH_CONTRAST) === 1);
    dataset.reducedMotion = String(isMotionReduced());
  };
  followPlayer();
  useSettings.subscribe(followPlayer);
  useDevice.subscribe(followPlayer);
  followLayout();

  addEventListener('gamepadconnected', async () => (await import('./input/gamepad-menus.ts')).steerMenusByGamepad());
  // After an upgrade, the scripts that an open tab knows of are gone.
  addEventListener('vite:preloadError', reloadOnce);
  addEventListener(LOCKED_OUT, reloadOnce);
}
