import { Command, Option } from 'commander';
import { MOST_HANDICAP } from '#shared/engine/handicap.ts';
import { MAX_SEATS } from '#shared/engine/input.ts';
import { spareMemory, spendMemoryWhileBusy } from '../memory.ts';
import { VERSION } from '../paths.ts';
import { numberForEachSeat, place, wholeNumber } from './io.ts';

/** A command refuses smaller counts too, where its game has a limit of its own. */
const MOST_COUNTED = 1_000_000;

/** Each command loads its own code when it runs, so `--help` and `simulate` never load the database. */
export function createProgram(): Command {
  const program = new Command('tricade').description('A self-hosted browser arcade.').version(VERSION);
  program.showSuggestionAfterError(false);

  program
    .command('serve')
    .description('run the arcade (the default)')
    .action(async () => {
      spareMemory();
      await (await import('./serve.ts')).serve();
      spendMemoryWhileBusy();
    });

  program
    .command('simulate <game>')
    .description('let bots play a match')
    .option('--level <id>', 'one of `level list`')
    .option('--mode <id>', "the game's first mode on that level if left out")
    .option('--bots <count>', 'two if left out, where the level seats two', wholeNumber(1, MAX_SEATS))
    .option('--strength <1-3>', 'how well the bots play', wholeNumber(1, 3), 3)
    .addOption(
      new Option('--strengths <list>', 'a bot for each, as in 3,2,1')
        .argParser(numberForEachSeat(1, 3))
        .conflicts(['bots', 'strength']),
    )
    .option('--rounds <count>', 'play this many, and print a line for each', wholeNumber(1, MOST_COUNTED))
    .option('--handicap <auto or list>', 'even the rounds up, or give each seat a percentage', (text) =>
      text.trim().toLowerCase() === 'auto' ? 'auto' : numberForEachSeat(0, MOST_HANDICAP)(text),
    )
    .option('--seed <text>', 'the same seed gives the same match', '1')
    .option('--out <file>', "where to write the last round's replay")
    .action(async (game, options) => (await import('./simulate.ts')).simulate(game, options));

  program
    .command('replay')
    .description('verify replays')
    .command('verify <file>')
    .description('run a replay again, and check that it ends as it claims')
    .action(async (file) => (await import('./replay.ts')).verifyReplay(file));

  const level = program.command('level').description('work with levels');
  level
    .command('check [file]')
    .description('search levels for whatever would spoil them')
    .option('--builtin <game>', "all of a game's own levels")
    .option('--strict', 'exit with status 1 if a level has a problem, or is not proven beatable')
    .action(async (file, options) => (await import('./level-check.ts')).checkLevels(file, options));
  level
    .command('generate <game>')
    .description('the sectors of a Worminator expedition, one level to a line')
    .option('--seed <text>', 'gives the sectors that `simulate` plays with it', '1')
    .addOption(new Option('--rooms', 'every room that sectors are made of, each as a level').conflicts('seed'))
    .action(async (game, options) => (await import('./worminator.ts')).generateLevels(game, options));
  level
    .command('list <game>')
    .description('the built-in levels, in play order')
    .action(async (game) => (await import('./level-list.ts')).listLevels(game));
  level
    .command('import <file>')
    .description('an original .map or a Tiled map, as a Tricade level')
    .option('--solid <layer>', 'a Tiled layer that is ground; give it once for each', (name, names: string[] = []) => [
      ...names,
      name,
    ])
    .option('--add-exit', 'if no exit can be reached, put one at the farthest place that can')
    .action(async (file, options) => (await import('./level-import.ts')).importLevel(file, options));

  const minefield = program.command('minefield').description('make and measure Minefield boards');
  minefield
    .command('generate')
    .description('deal boards that need no guess')
    .requiredOption('--width <cells>', 'across', wholeNumber(1, MOST_COUNTED))
    .requiredOption('--height <cells>', 'down', wholeNumber(1, MOST_COUNTED))
    .requiredOption('--mines <count>', 'how many', wholeNumber(0, MOST_COUNTED))
    .option('--start <x,y>', 'the first cell, from 0,0 at the top left; the middle if left out', place)
    .option('--count <boards>', 'how many boards', wholeNumber(1, MOST_COUNTED), 1)
    .option('--seed <text>', 'the same seed gives the same boards; random if left out')
    .action(async (options) => (await import('./minefield.ts')).generateBoards(options));
  minefield
    .command('analyse <file>')
    .description('the 3BV, openings and no-guess verdict of boards in JSON or .mbf; - is standard input')
    .option('--start <x,y>', "the first cell; the board's own if left out", place)
    .action(async (file, options) => (await import('./minefield.ts')).analyseBoards(file, options));

  program
    .command('admin <name>')
    .description('make an admin, or give one a new password')
    .option('--dismiss', 'make an admin an ordinary player again')
    .action(async (name, options) => (await import('./data.ts')).admin(name, options));

  program
    .command('backup <file>')
    .description('save everything to one file; - is standard output')
    .action(async (file) => (await import('./data.ts')).backup(file));

  program
    .command('restore <file>')
    .description('load a backup; - is standard input')
    .option('--replace', 'replace the data of an arcade that already has players')
    .action(async (file, options) => (await import('./data.ts')).restore(file, options));

  return program;
}
