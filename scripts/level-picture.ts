import { writeFile } from 'node:fs/promises';
import { InvalidArgumentError, program } from 'commander';
import { encode } from 'fast-png';
import { shrink } from '#client/games/worminator/art/shrink.ts';
import type { Area } from '#client/games/worminator/art/surface.ts';
import { pictureOf } from '#client/games/worminator/picture/level-picture.ts';
import { refuseFile, wholeNumber } from '#server/cli/io.ts';
import { readLevelFile } from '#server/cli/level-import.ts';
import { Refusal } from '#shared/engine/refusal.ts';
import { worminator } from '#shared/games/worminator/game.ts';
import type { Level } from '#shared/games/worminator/level/format.ts';
import { builtInLevel } from '#shared/games/worminator/levels/catalogue.ts';
import { TILE_PIXELS } from '#shared/games/worminator/units.ts';
import { openLevelFile } from '#shared/level-files/open.ts';

/** An id has no dot, and a file's name has. */
async function openLevel(name: string): Promise<Level> {
  if (!name.includes('.')) return builtInLevel(name);
  return (await openLevelFile([worminator], await readLevelFile(name))).level as Level;
}

function parseArea(text: string): Area {
  if (!/^\d{1,3},\d{1,3},[1-9]\d{0,2},[1-9]\d{0,2}$/.test(text)) {
    throw new InvalidArgumentError('It must be four whole numbers, such as 0,0,40,23.');
  }
  const [left = 0, top = 0, width = 0, height = 0] = text.split(',').map((tiles) => Number(tiles) * TILE_PIXELS);
  return { left, top, width, height };
}

program
  .name('level-picture')
  .description('Draws a Worminator level as a PNG.')
  .argument('<level>', "a built-in level's id, or any file that `tricade level check` reads")
  .argument('<png>', 'the file to write')
  .option('--shrink <factor>', 'makes it this many times smaller', wholeNumber(1, 99), 1)
  .option('--area <x,y,width,height>', 'draws only these tiles', parseArea)
  .option('--markers', 'shows tracks, zones, secrets and what lies behind false walls')
  .action(async (name: string, png: string, options: { shrink: number; area?: Area; markers?: boolean }) => {
    try {
      const level = await openLevel(name);
      const { width, height, bytes } = shrink(
        pictureOf(level, { area: options.area, showsMarkers: options.markers }),
        options.shrink,
      );
      await writeFile(png, encode({ width, height, data: bytes })).catch((error) => refuseFile(png, 'written', error));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      program.error(error.message);
    }
  });
await program.parseAsync();
