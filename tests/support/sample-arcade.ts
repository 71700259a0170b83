import type { Summary } from '#shared/engine/recording.ts';
import { decodeReplay } from '#shared/engine/replay.ts';
import type { RulesModule } from '#shared/engine/rules-module.ts';
import type { BoardPage, Me } from '#shared/protocol/api.ts';
import type { Profile, RunPage } from '#shared/protocol/profiles.ts';
import type { Progress } from '#shared/protocol/progress.ts';
import type { TestArcade, Visitor } from './arcade.ts';

export const SAMPLE_ACCOUNT = { name: 'Sample', password: 'only a sample' };

/** What a release saw in its own fixtures. */
export interface Facts {
  /** By file name. */
  endings: Record<string, Summary>;
  arcade: Awaited<ReturnType<typeof readArcade>>;
}

export async function importRules(code: string): Promise<RulesModule> {
  return (await import(`data:text/javascript,${encodeURIComponent(code)}`)).default;
}

/** Runs a replay or a save as the browser does: on the rules that it names, fetched from the arcade. */
export async function runOnItsOwnRules(visitor: Visitor, file: Uint8Array): Promise<Summary> {
  const replay = decodeReplay(file);
  const rules = await importRules(await (await visitor.fetch('GET', `api/rules/${replay.rulesId}.mjs`)).text());
  return rules.rerun(replay);
}

export async function downloadAndRun(visitor: Visitor, path: string): Promise<Summary> {
  return runOnItsOwnRules(visitor, new Uint8Array(await (await visitor.fetch('GET', path)).arrayBuffer()));
}

/** Signs in to the sample account, and reads through the API all that no upgrade may change. */
export async function readArcade(arcade: TestArcade, gameIds: string[]) {
  const visitor = arcade.visitor();
  const id = (await visitor.call<Me>('POST', 'api/sessions', SAMPLE_ACCOUNT)).player?.id;
  const { ratings, levels } = await visitor.get<Profile>(`api/players/${id}`);
  const { runs } = await visitor.get<RunPage>(`api/players/${id}/runs`);
  const readRun = async ({ board, replayId }: RunPage['runs'][number]) => ({
    board: board.id,
    rows: (await visitor.get<BoardPage>(`api/leaderboards/${board.id}`)).entries.map(({ rank, name, value }) => ({
      rank,
      name,
      value,
    })),
    ending: await downloadAndRun(visitor, `api/replays/${replayId}`),
  });
  const readGame = async (game: string) => ({
    game,
    progress: await visitor.get<Progress>(`api/me/progress/${game}`),
    save: await downloadAndRun(visitor, `api/me/saves/${game}/half-way`),
  });
  return {
    ratings,
    levels: await Promise.all(levels.map((level) => visitor.get<object>(`api/levels/${level.id}/revisions/1`))),
    runs: await Promise.all(runs.map(readRun)),
    games: await Promise.all(gameIds.map(readGame)),
  };
}
