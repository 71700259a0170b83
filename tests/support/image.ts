// Carries out the Dockerfile without Docker. Each stage is a folder that stands for its root, and this machine's Node
// stands for the base image.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, posix } from 'node:path';
import { type Copy, DockerfileParser, type From, type Instruction } from 'dockerfile-ast';
import ignore from 'ignore';
import { copyCheckout, shell } from './fresh-clone.ts';
import type { Environment } from './server-process.ts';

const IS_ROOT = process.getuid?.() === 0;
/** Who stands for the base image's `node`. */
const NODE_USER = IS_ROOT ? 'nobody' : execFileSync('id', ['-un']).toString().trim();

export interface Stage {
  root: string;
  workdir: string;
  env: Environment;
  user: string;
  command: string[];
  healthCheck: string[];
}

/** Moves each absolute path of a command or a value under the stage's root. */
const within = ({ root }: Stage, text: string) => text.replace(/(^|\s)\//g, `$1${root}/`);
const locate = (stage: Stage, path: string) => join(stage.root, posix.resolve(stage.workdir, path));
const wordsOf = (step: Instruction) => step.getArguments().map((argument) => argument.getValue());
const listOf = (step: Instruction): string[] => JSON.parse(/\[.*\]/s.exec(step.getArgumentsContent() ?? '')?.[0] ?? '');

function copy(step: Copy, stage: Stage, from: (path: string) => string): void {
  const sources = wordsOf(step);
  const target = sources.pop() ?? '';
  for (const source of sources) {
    const isIntoFolder = target.endsWith('/') && statSync(from(source)).isFile();
    const to = locate(stage, isIntoFolder ? target + basename(source) : target);
    cpSync(from(source), to, { recursive: true, verbatimSymlinks: true });
  }
}

/** Answers with the last stage. An instruction that is not known here is a failure, never skipped. */
export async function buildImage(folder: string): Promise<Stage> {
  const ignored = ignore().add(readFileSync('.dockerignore', 'utf8').replace(/^(!?)(?=[\w.]|\*$)/gm, '$1/'));
  const context = copyCheckout(join(folder, 'context'), (path) => !ignored.ignores(path));
  // As a clone that was made under umask 027.
  execFileSync('chmod', ['-R', 'o-rwx', context]);
  const stages = new Map<string, Stage>();
  let stage = undefined as unknown as Stage;

  const steps: Record<string, (step: Instruction) => unknown> = {
    FROM(step) {
      const root = join(folder, `stage-${stages.size}`);
      stage = { root, workdir: '/', env: {}, user: 'root', command: [], healthCheck: [] };
      stages.set((step as From).getBuildStage() ?? root, stage);
      mkdirSync(join(root, 'usr/local/bin'), { recursive: true });
    },
    WORKDIR(step) {
      stage.workdir = step.getArgumentsContent() ?? '';
      mkdirSync(locate(stage, '.'), { recursive: true });
    },
    COPY(step) {
      const earlier = stages.get((step as Copy).getFromFlag()?.getValue() ?? '');
      copy(step as Copy, stage, (path) => (earlier ? locate(earlier, path) : join(context, path)));
    },
    RUN: (step) =>
      shell(within(stage, wordsOf(step).join(' ').replace('-o node', `-o ${NODE_USER}`)), locate(stage, '.')),
    ENV(step) {
      for (const [name = '', value = ''] of wordsOf(step).map((pair) => pair.split('='))) {
        stage.env[name] = within(stage, value);
      }
    },
    USER: (step) => Object.assign(stage, { user: step.getArgumentsContent() }),
    CMD: (step) => Object.assign(stage, { command: listOf(step) }),
    HEALTHCHECK: (step) => Object.assign(stage, { healthCheck: listOf(step) }),
    VOLUME() {},
    EXPOSE() {},
  };
  for (const step of DockerfileParser.parse(readFileSync('Dockerfile', 'utf8')).getInstructions()) {
    const carryOut = steps[step.getKeyword()];
    if (!carryOut) throw new Error(`${step.getKeyword()} cannot be carried out without Docker.`);
    await carryOut(step);
  }
  return stage;
}

/** How a program would run in a container of the image: as its user, in its folder, with its PATH. */
export function containerOf(image: Stage) {
  const PATH = [within(image, '/usr/local/bin'), dirname(process.execPath), '/usr/bin', '/bin'].join(':');
  const asUser = IS_ROOT ? ['setpriv', `--reuid=${NODE_USER}`, '--regid=nogroup', '--clear-groups'] : [];
  return { asUser, cwd: locate(image, '.'), env: { ...image.env, PATH } };
}
