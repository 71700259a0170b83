import { readdirSync, readFileSync } from 'node:fs';
import { build } from 'esbuild';
import { beforeAll, describe, expect, test } from 'vitest';
import { CHROMIUM, launchBrowser } from '../support/browser.ts';
import type { Readings } from '../support/sound-meter.ts';

const CLIENT = 'client/src';
const DEFINES_SOUNDS = /(satisfies [^;]*|export const \w+: [^=]*)\b(Effect|Tune)\b/;
const AUDIBLE_DB = -40;
const CEILING_DB = -1;

/** Every module that defines sounds, so that a new game's are measured without being listed here. */
function soundModules(): string[] {
  const sources = readdirSync(CLIENT, { recursive: true, encoding: 'utf8' }).filter((path) =>
    /(?<!\.test)\.ts$/.test(path),
  );
  return sources.filter((path) => DEFINES_SOUNDS.test(readFileSync(`${CLIENT}/${path}`, 'utf8')));
}

async function measureInBrowser(): Promise<Readings> {
  const modules = soundModules().map(
    (path) => `${JSON.stringify(path)}: await import(${JSON.stringify(`./${CLIENT}/${path}`)})`,
  );
  const contents = `
    import { measure } from './tests/support/sound-meter.ts';
    globalThis.measure = async () => measure({ ${modules.join()} });`;
  const { outputFiles } = await build({ stdin: { contents, resolveDir: '.' }, bundle: true, write: false });
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage();
    await page.addScriptTag({ content: outputFiles[0]?.text });
    return await page.evaluate<Readings>('measure()');
  } finally {
    await browser.close();
  }
}

describe.skipIf(!CHROMIUM)('sound at full volume, rendered offline (needs Chromium)', () => {
  let readings: Readings;
  beforeAll(async () => {
    readings = await measureInBrowser();
  });

  test('every effect can be heard, and none clips, alone or in a pile', () => {
    expect(readings.effects.length).toBeGreaterThan(0);
    expect(readings.effects.filter(({ peakDb }) => peakDb < AUDIBLE_DB || peakDb > CEILING_DB)).toEqual([]);
    expect(readings.pileDb).toBeLessThan(CEILING_DB);
  });

  test('every tune plays throughout, well under the effects, and loops with no click', () => {
    const usualEffectDb = readings.effects.reduce((sum, { peakDb }) => sum + peakDb, 0) / readings.effects.length;
    expect(readings.tunes.length).toBeGreaterThan(0);
    for (const { name, peakDb, quietestPeakDb, seamJump, largestJump } of readings.tunes) {
      expect(quietestPeakDb, name).toBeGreaterThan(AUDIBLE_DB);
      expect(peakDb, name).toBeLessThan(usualEffectDb - 3);
      expect(seamJump, name).toBeLessThanOrEqual(1.5 * largestJump);
    }
  });
});
