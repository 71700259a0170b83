import { readFileSync, writeFileSync } from 'node:fs';
import { InvalidArgumentError, program } from 'commander';
import { encode } from 'fast-png';
import type { Area } from '#client/games/worminator/art/surface.ts';
import { pictureOf, shrink } from '#client/games/worminator/picture/level-picture.ts';
import { levelSchema } from '#shared/games/worminator/level/schema.ts';
import { builtInLevel } from '#shared/games/worminator/levels/catalogue.ts';
import { TILE_PIXELS } from '#shared/games/worminator/units.ts';

function parseFactor(text: string): number {
  if (!/^[1-9]\d?$/.test(text)) throw new InvalidArgumentError('It must be a whole number from 1 to 99.');
  return Number(text);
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
  .argument('<level>', "a built-in level's id, or a .json file")
  .argument('<png>', 'the file to write')
  .option('--shrink <factor>', 'makes it this many times smaller', parseFactor, 1)
  .option('--area <x,y,width,height>', 'draws only these tiles', parseArea)
  .option('--markers', 'shows tracks, zones, secrets and what lies behind false walls')
  .action((name: string, png: string, options: { shrink: number; area?: Area; markers?: boolean }) => {
    try {
      const level = name.endsWith('.json')
        ? levelSchema.parse(JSON.parse(readFileSync(name, 'utf8')))
        : builtInLevel(name);
      const { width, height, bytes } = shrink(
        pictureOf(level, { area: options.area, showsMarkers: options.markers }),
        options.shrink,
      );
      writeFileSync(png, encode({ width, height, data: bytes }));
    } catch (error) {
      program.error(error instanceof Error ? error.message : String(error));
    }
  })
  .parse();
