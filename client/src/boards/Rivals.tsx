import { formatValue } from '#shared/format.ts';
import type { BoardPage, Rivalry } from '#shared/protocol/api.ts';
import type { Wishes } from '#shared/protocol/commands.ts';
import { getApi } from '../api/api.ts';
import { Button } from '../ui/Button.tsx';
import { Panel } from '../ui/Panel.tsx';
import { toastError } from '../ui/Toast.tsx';
import { BoardLink, Team } from './cells.tsx';

interface RivalsProps {
  title: string;
  rivalries: readonly Rivalry[];
  onPlay(wishes: Wishes): void;
}

/** Rows above the player's own, each with the gap and a way to close it. */
export function Rivals({ title, rivalries, onPlay }: RivalsProps) {
  if (rivalries.length === 0) return null;
  async function play({ id, game, mode }: Rivalry['board']): Promise<void> {
    const { start } = await getApi<BoardPage>(`leaderboards/${id}?limit=1`);
    onPlay({ game, mode, ...start });
  }
  return (
    <Panel title={title}>
      <ul className="highlights">
        {rivalries.map(({ board, entry, mine }) => (
          <li key={board.id}>
            <div>
              <BoardLink board={board} />
              <small>
                <Team {...entry} />, ahead by{' '}
                <b className="digits">{formatValue(Math.abs(entry.value - mine), board.unit)}</b>
              </small>
            </div>
            <Button aria-label={`Beat it: ${board.title}`} onClick={() => play(board).catch(toastError)}>
              Beat it
            </Button>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
