import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { buffer, text } from 'node:stream/consumers';

export interface CommandResult {
  status: number;
  stdout: Buffer;
  stderr: string;
}

/** Runs the built `tricade` command to its end. */
export async function tricade(
  args: string[],
  env: Record<string, string> = {},
  stdin?: Uint8Array,
): Promise<CommandResult> {
  const child = spawn(process.execPath, [resolve('dist/server/main.js'), ...args], { env: { ...process.env, ...env } });
  child.stdin.end(stdin);
  const [stdout, stderr, [status]] = await Promise.all([
    buffer(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { status, stdout, stderr };
}

/** The JSON lines of a command that succeeded. */
export function linesOf<Line>({ status, stdout, stderr }: CommandResult): Line[] {
  if (status !== 0) throw new Error(stderr);
  return stdout
    .toString()
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
}

/** The one sentence of a command that refused. */
export function refusalOf({ status, stdout, stderr }: CommandResult): string {
  const isOneLine = /^.+\n$/.test(stderr);
  if (status === 0 || stdout.length > 0 || !isOneLine) throw new Error(`Not a refusal: ${status} ${stdout} ${stderr}`);
  return stderr.trim();
}
