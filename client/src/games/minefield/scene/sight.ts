import { deepEqual } from 'fast-equals';
import { copyPlain } from '#shared/engine/plain.ts';
import { fromRows } from '#shared/games/minefield/faces.ts';
import { fromOwnerRows } from '#shared/games/minefield/teamwork.ts';
import type { Minefield, View } from '#shared/games/minefield/types.ts';
import { bearerOf } from '#shared/games/minefield/view.ts';
import type { Frame } from '../../contract.ts';

/** A seat's view, at one moment. Its lists of cells are the same objects for as long as they say the same. */
export interface Sight {
  view: View;
  seat: number;
  /** The seats that are played at this screen, or else the one that is followed. */
  seatsHere: readonly number[];
  /** Null if this player may not see them. */
  faces: readonly number[] | null;
  /** For each cell, the seat that opened or flagged it. Null without teams. */
  owners: readonly number[] | null;
  now: number;
}

export function blankSight(view: View): Sight {
  return { view, seat: -1, seatsHere: [], faces: null, owners: null, now: 0 };
}

export function sightOf({ view, seat, locals, now }: Frame<Minefield>, before: Sight): Sight {
  const { rows = null, owners = null } = bearerOf(view, seat) ?? {};
  const last = bearerOf(before.view, before.seat);
  return {
    view: copyPlain(view),
    seat,
    seatsHere: locals.length > 0 ? locals.map((player) => player.seat) : [seat],
    faces: deepEqual(rows, last?.rows ?? null) ? before.faces : rows && fromRows(rows),
    owners: deepEqual(owners, last?.owners ?? null) ? before.owners : owners && fromOwnerRows(owners),
    now,
  };
}
