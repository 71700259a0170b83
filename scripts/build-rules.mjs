// Emits each game's rules, with the engine that runs them, as a module named by its content hash: the rules id.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';

const GAMES = 'shared/src/games';
const OUTPUT = 'dist/rules';
const GENERATED = 'shared/src/generated';

const hasRules = ({ name }) => existsSync(`${GAMES}/${name}/rules.ts`);

/** A test passes esbuild `plugins`, to build the rules of another release. */
export async function bundleRules(game, plugins = []) {
  const contents = `
    import { createRulesModule } from './shared/src/engine/rules-module.ts';
    import { rules } from './${GAMES}/${game}/rules.ts';
    export default createRulesModule(rules);`;
  // Minified, so that a new comment or local name does not make a new id.
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: '.' },
    bundle: true,
    minify: true,
    format: 'esm',
    target: 'es2022',
    write: false,
    plugins,
  });
  const code = outputFiles[0].text;
  return { id: createHash('sha256').update(code).digest('hex').slice(0, 16), code };
}

export default async function buildRules() {
  rmSync(OUTPUT, { recursive: true, force: true });
  for (const folder of [OUTPUT, GENERATED]) mkdirSync(folder, { recursive: true });
  const ids = {};
  for (const game of readdirSync(GAMES, { withFileTypes: true }).filter(hasRules)) {
    const { id, code } = await bundleRules(game.name);
    ids[game.name] = id;
    writeFileSync(`${OUTPUT}/${id}.mjs`, code);
  }
  const source = `export const RULES_IDS: Readonly<Record<string, string>> = ${JSON.stringify(ids)};\n`;
  writeFileSync(`${GENERATED}/rules-ids.ts`, source);
}
