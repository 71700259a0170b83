import { Command } from 'commander';
import { VERSION } from '../paths.ts';

/** Each command loads its own code when it runs, so `--help` and `simulate` never load the database. */
export function createProgram(): Command {
  const program = new Command('tricade').description('A self-hosted browser arcade.').version(VERSION);

  program
    .command('serve', { isDefault: true })
    .description('run the arcade')
    .action(async () => (await import('./serve.ts')).serve());

  return program;
}
