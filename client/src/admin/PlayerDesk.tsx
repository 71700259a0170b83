import { useSearchParams } from 'wouter';
import type { PlayerList } from '#shared/protocol/admin.ts';
import { MAX_NAME_LENGTH } from '#shared/protocol/limits.ts';
import { useApi } from '../api/api.ts';
import { PlayerLink, When } from '../boards/cells.tsx';
import { Listing } from '../boards/Listing.tsx';
import { TextField } from '../ui/Form.tsx';
import { SearchField } from '../ui/SearchField.tsx';
import { Order } from './Order.tsx';

type Row = PlayerList['players'][number];

function Powers({ player: { id, name, isGuest, isAdmin, isBanned }, onDone }: { player: Row; onDone(): void }) {
  const order = (verb: string, action: string, effect: string) => ({
    verb,
    path: `players/${id}/${action}`,
    effect,
    onDone,
  });
  return (
    <>
      {!isGuest && !isAdmin && (
        <Order {...order('Reset password', 'password', `${name} gets a new password, and is signed out everywhere.`)} />
      )}
      <Order {...order('Rename', 'rename', `${name} gets another name, on every board and replay.`)}>
        <TextField title="New name" name="name" maxLength={MAX_NAME_LENGTH} autoComplete="off" />
      </Order>
      {isBanned && <Order {...order('Lift ban', 'unban', `${name} can play again, and returns to the boards.`)} />}
      {!isBanned && !isAdmin && (
        <Order {...order('Ban', 'ban', `${name} is signed out, and leaves every party and board.`)} />
      )}
    </>
  );
}

export function PlayerDesk() {
  const search = useSearchParams()[0].get('search');
  const { data, error, mutate } = useApi<PlayerList>(`admin/players?${new URLSearchParams(search ? { search } : {})}`);
  return (
    <>
      <SearchField />
      <Listing
        title="Players"
        rows={data?.players}
        keyOf={({ id }) => id}
        empty="Nobody has that name."
        error={error}
        columns={[
          {
            title: 'Player',
            kind: 'name',
            cell: (player) => (
              <>
                <PlayerLink player={player} />
                {player.isAdmin && <span className="tag">admin</span>}
                {player.isBanned && <span className="tag problem">banned</span>}
              </>
            ),
          },
          { title: 'Joined', kind: 'detail', cell: ({ joinedAt }) => <When at={joinedAt} /> },
          { title: 'Powers', kind: 'action', cell: (player) => <Powers player={player} onDone={() => mutate()} /> },
        ]}
      />
    </>
  );
}
