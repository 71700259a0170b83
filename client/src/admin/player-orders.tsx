import type { Player } from '#shared/protocol/api.ts';
import { MAX_NAME_LENGTH } from '#shared/protocol/limits.ts';
import { TextField } from '../ui/Form.tsx';
import { Order } from './Order.tsx';

interface PlayerOrderProps {
  player: Player;
  onDone(): void;
}

export function RenameOrder({ player: { id, name }, onDone }: PlayerOrderProps) {
  const effect = `${name} gets another name, on every board and replay, and cannot change it until you unlock it.`;
  return (
    <Order verb="Rename" path={`players/${id}/rename`} effect={effect} onDone={onDone}>
      <TextField title="New name" name="name" maxLength={MAX_NAME_LENGTH} autoComplete="off" />
    </Order>
  );
}

export function BanOrder({ player: { id, name }, onDone }: PlayerOrderProps) {
  const effect = `${name} leaves every party and board, and is shown your reason. Their saves, drafts and levels are kept until others need the room.`;
  return <Order verb="Ban" path={`players/${id}/ban`} effect={effect} onDone={onDone} />;
}
