// Joins rooms from left to right, floor to floor, and hangs a vault beneath them on a ladder.
import { widthOf } from '../../level/drawing.ts';
import type { Cell } from '../../level/format.ts';
import { floorRowOf, type Rows } from '../rooms/room.ts';

/** What a drawn room is for. A lock is an arena between gates, and a skirmish a passage between them. */
type RoomRole = 'passage' | 'skirmish' | 'lock' | 'ambush' | 'point' | 'vault';
/** The pieces that join the rooms. */
type LinkRole = 'start' | 'end' | 'porch' | 'joint' | 'hatch' | 'shaft' | 'bedrock';

export interface Part {
  role: RoomRole | LinkRole;
  rows: Rows;
}

export type Piece = Part & Cell;

const MARGIN_ROWS = { sky: 12, roof: 4, bedrock: 5 };
const DOORWAY_ROWS = 4;
const GATEHOUSE_ROWS = 5;
const HALL_ROWS = 7;
const RUNG_ROWS = 3;
/** A vault lies at least this far below every room above it. */
const VAULT_ROOF_ROWS = 2;
const HATCH_FLOOR = '##HHH#';

const repeat = (row: string, count: number) => Array<string>(count).fill(row);
const bottomOf = ({ y, rows }: Piece) => y + rows.length;

function corridor(role: LinkRole, row: string, height = DOORWAY_ROWS, floor = '#'.repeat(row.length)): Part {
  return { role, rows: [...repeat(row, height), floor] };
}

function withLintel({ role, rows }: Part, isOutdoors: boolean): Part {
  const width = widthOf({ rows });
  return { role, rows: [...repeat('X'.repeat(width), isOutdoors ? GATEHOUSE_ROWS : 1), ...rows] };
}

/** A room that is fought over has a porch before it, and may have a gate on each side. */
function withJoints(part: Part, isOutdoors: boolean): Part[] {
  const gate = (role: LinkRole, row: string) => withLintel(corridor(role, row), isOutdoors);
  if (part.role === 'lock' || part.role === 'skirmish') return [gate('porch', '..¦'), part, gate('joint', '¦..')];
  return [...(part.role === 'passage' ? [] : [corridor('porch', '..')]), part, corridor('joint', '.')];
}

function joinUp(parts: readonly Part[], topRow: number): Piece[] {
  let [x, floor] = [0, 0];
  const pieces = parts.map((part) => {
    const piece = { ...part, x, y: floor - floorRowOf(part.rows, 0) };
    x += widthOf(part);
    floor = piece.y + floorRowOf(part.rows, -1);
    return piece;
  });
  const lift = topRow - Math.min(...pieces.map(({ y }) => y));
  return pieces.map((piece) => ({ ...piece, y: piece.y + lift }));
}

function hangVault(path: readonly Piece[], hatch: Piece, rows: Rows): Piece[] {
  const shaftX = hatch.x + HATCH_FLOOR.indexOf('H');
  const x = hatch.x + HATCH_FLOOR.lastIndexOf('H') + 1;
  const above = path.filter((piece) => piece.x + widthOf(piece) >= x && piece.x <= x + widthOf({ rows }));
  const leastFloor = Math.max(...above.map(bottomOf)) + VAULT_ROOF_ROWS + floorRowOf(rows, 0);
  const rungs = Math.ceil((leastFloor - bottomOf(hatch) + 1) / RUNG_ROWS);
  const ladder = Array.from({ length: rungs * RUNG_ROWS - 1 }, (_, row) => ((row + 1) % RUNG_ROWS ? 'III' : 'HHH'));
  return [
    { role: 'shaft', rows: ladder, x: shaftX, y: bottomOf(hatch) },
    { role: 'vault', rows, x, y: bottomOf(hatch) + ladder.length - floorRowOf(rows, 0) },
  ];
}

/** In painting order. A vault among the `rooms` is reached by a hatch at that place on the path. */
export function layOut(rooms: readonly Part[], isOutdoors: boolean): Piece[] {
  const joined = rooms.flatMap((room) =>
    room.role === 'vault' ? corridor('hatch', '......', DOORWAY_ROWS, HATCH_FLOOR) : withJoints(room, isOutdoors),
  );
  const path = joinUp(
    [
      corridor('start', '.'.repeat(16), HALL_ROWS),
      ...joined,
      withLintel(corridor('joint', '.Y.'), isOutdoors),
      corridor('end', '.'.repeat(7), HALL_ROWS),
    ],
    isOutdoors ? MARGIN_ROWS.sky : MARGIN_ROWS.roof,
  );
  const [hatch, vault] = [path.find(({ role }) => role === 'hatch'), rooms.find(({ role }) => role === 'vault')];
  const below = hatch && vault ? hangVault(path, hatch, vault.rows) : [];
  const height = Math.max(...[...path, ...below].map(bottomOf)) + MARGIN_ROWS.bedrock;
  const bedrock = path.map((piece): Piece => {
    const y = isOutdoors ? bottomOf(piece) : height - 1;
    return { role: 'bedrock', rows: repeat('#'.repeat(widthOf(piece)), height - y), x: piece.x, y };
  });
  return [...bedrock, ...path, ...below];
}
