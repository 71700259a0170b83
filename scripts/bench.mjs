// Runs tests/bench/<name>.ts, handing it the rest of the arguments.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';

const FOLDER = 'tests/bench';
const names = readdirSync(FOLDER).flatMap((file) => file.match(/^(.+)\.ts$/)?.[1] ?? []);
const [name, ...rest] = process.argv.slice(2);
if (!names.includes(name)) {
  console.error(`Name a benchmark: ${names.join(', ')}.`);
  process.exit(1);
}
const { status } = spawnSync(process.execPath, ['--import', 'tsx', `${FOLDER}/${name}.ts`, ...rest], {
  stdio: 'inherit',
});
process.exit(status ?? 1);
