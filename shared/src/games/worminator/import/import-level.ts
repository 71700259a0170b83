import type { ImportChoices, Imported, LevelFile } from '../../../engine/workshop.ts';
import { readTiled } from '../../../level-files/tiled/read.ts';
import { LEVEL_LIMITS, type Level } from '../level/format.ts';
import { originalBytesOf } from './original-file.ts';
import { importOriginal } from './original-map.ts';
import { importTiled } from './tiled-map.ts';

/** No text has a zero byte, and an original map's height is under 256. */
const isBinary = ({ bytes }: LevelFile) => bytes.subarray(0, 4).includes(0);

export async function importLevel(file: LevelFile, choices: ImportChoices = {}): Promise<Imported<Level> | null> {
  const tiled = isBinary(file) ? null : await readTiled(file, LEVEL_LIMITS);
  if (tiled) return importTiled(tiled, file.name, choices);
  const original = originalBytesOf(file);
  return original && importOriginal(original, file.name);
}
