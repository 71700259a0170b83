#!/usr/bin/env node
import { Refusal } from '#shared/engine/refusal.ts';
import { createProgram } from './cli/program.ts';

// A reader that has seen enough, such as `head`, closes the pipe.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

try {
  const args = process.argv.slice(2);
  await createProgram().parseAsync(args.length > 0 ? args : ['serve'], { from: 'user' });
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
