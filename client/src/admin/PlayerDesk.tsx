import { useSearchParams } from 'wouter';
import type { PlayerList } from '#shared/protocol/admin.ts';
import { useApi } from '../api/api.ts';
import { PlayerLink, When } from '../boards/cells.tsx';
import { Listing } from '../boards/Listing.tsx';
import { SearchField } from '../ui/SearchField.tsx';
import { Order } from './Order.tsx';
import { BanOrder, RenameOrder } from './player-orders.tsx';

type Row = PlayerList['players'][number];

function Powers({ player, onDone }: { player: Row; onDone(): void }) {
  const { id, name, isGuest, isAdmin, isBanned, isNameLocked } = player;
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
      {isNameLocked && <Order {...order('Unlock name', 'unlock-name', `${name} can choose their own name again.`)} />}
      <RenameOrder player={player} onDone={onDone} />
      {isBanned && <Order {...order('Lift ban', 'unban', `${name} can play again, and returns to the boards.`)} />}
      {!isBanned && !isAdmin && <BanOrder player={player} onDone={onDone} />}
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
