// Brings a checkout as far as the named stage, skipping whatever is up to date. It runs before anything is
// installed, so it imports only from Node. All it prints goes to stderr: stdout belongs to the command that follows.
import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { takeLock } from './lock.mjs';

const STAMPS = 'node_modules/.prepared';
const BUILD_INPUTS = ['package-lock.json', 'scripts', 'shared/src'];

/** In order. Each runs again when one of its inputs has changed or its output is gone. */
const STAGES = [
  { name: 'install', inputs: ['package-lock.json'], output: 'node_modules', run: install },
  { name: 'rules', inputs: BUILD_INPUTS, output: 'dist/rules', run: () => build('rules') },
  { name: 'generated', inputs: ['package-lock.json', 'prisma'], output: 'server/src/generated', run: generatePrisma },
  {
    name: 'database',
    inputs: ['node_modules/@electric-sql/pglite/package.json', 'scripts/build-database.mjs'],
    output: 'dist/blank-database.zip',
    run: () => shell('node scripts/build-database.mjs'),
  },
  {
    name: 'server',
    inputs: [...BUILD_INPUTS, 'prisma', 'server/src'],
    output: 'dist/server',
    run: () => build('server'),
  },
  { name: 'client', inputs: [...BUILD_INPUTS, 'client'], output: 'dist/client', run: () => build('client') },
];

function shell(command, env = {}) {
  execSync(command, { stdio: ['ignore', 2, 2], env: { ...process.env, ...env } });
}

function install() {
  // npm hands its options down: the silence of `npm run -s` would hide the reason for a failed install.
  // Nothing here needs an install script, and Prisma's would download a binary.
  shell('npm ci --include=dev --ignore-scripts --no-dry-run --no-audit --loglevel=error');
}

function generatePrisma() {
  // Generating needs no native engine, but Prisma downloads one unless this names some program.
  const env = { PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: '1' };
  shell('node node_modules/prisma/build/index.js generate --no-hints', env);
}

async function build(part) {
  await (await import(`./build-${part}.mjs`)).default();
}

function fingerprint(inputs) {
  const hash = createHash('sha256');
  for (const input of inputs.filter(existsSync)) {
    const isFolder = statSync(input).isDirectory();
    const paths = isFolder ? readdirSync(input, { recursive: true }).map((name) => join(input, name)) : [input];
    for (const path of paths.sort()) {
      if (!path.endsWith('.test.ts') && statSync(path).isFile()) hash.update(path).update(readFileSync(path));
    }
  }
  return hash.digest('hex');
}

const [major, minor] = process.versions.node.split('.').map(Number);
if (!(major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19))) {
  console.error(`Tricade needs Node 20.19+ or 22.12+, and this is Node ${process.versions.node}.`);
  process.exit(1);
}

function isUpToDate({ name, inputs, output }) {
  const stamp = join(STAMPS, name);
  return existsSync(output) && existsSync(stamp) && readFileSync(stamp, 'utf8') === fingerprint(inputs);
}

const stages = STAGES.slice(0, STAGES.findIndex(({ name }) => name === process.argv[2]) + 1);
// Scripts that are started together take turns, and the later ones find the work done.
if (!stages.every(isUpToDate)) {
  await takeLock('.preparing');
  for (const stage of stages) {
    if (isUpToDate(stage)) continue;
    const stamp = join(STAMPS, stage.name);
    console.error(`Preparing: ${stage.name}`);
    rmSync(stamp, { force: true });
    await stage.run();
    mkdirSync(STAMPS, { recursive: true });
    writeFileSync(stamp, fingerprint(stage.inputs));
  }
}
