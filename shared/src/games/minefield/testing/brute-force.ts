// A second opinion on a puzzle, by trying every layout. It imports nothing, so it can share no fault with the solver.

interface Drawn {
  rows: readonly string[];
  minesLeft: number | null;
}

/** So many mines lie among these covered cells. */
interface Demand {
  cells: number[];
  mines: number;
}

/** By cell: whether it is a mine. A cell that could be either is left out. */
type Certain = Map<number, boolean>;

function demandsOf({ rows }: Drawn): Demand[] {
  return rows.flatMap((row, y) =>
    [...row].flatMap((sign, x) => {
      const demand: Demand = { cells: [], mines: Number(sign) };
      for (const down of [y - 1, y, y + 1]) {
        for (const across of [x - 1, x, x + 1]) {
          if (rows[down]?.[across] === 'F') demand.mines--;
          if (rows[down]?.[across] === '#') demand.cells.push(down * row.length + across);
        }
      }
      return /\d/.test(sign) && demand.cells.length > 0 ? [demand] : [];
    }),
  );
}

function certainUnder(demands: readonly Demand[], given: Certain = new Map()): Certain {
  const cells = [...new Set(demands.flatMap((demand) => demand.cells))];
  const touching = cells.map((cell) => demands.filter((demand) => demand.cells.includes(cell)));
  const layout: (boolean | undefined)[] = [];
  const seen = { asMine: new Set<number>(), asSafe: new Set<number>() };
  const isPossible = ({ cells, mines }: Demand) =>
    cells.filter((cell) => layout[cell] === true).length <= mines &&
    cells.filter((cell) => layout[cell] !== false).length >= mines;

  function tryFrom(at: number): void {
    const cell = cells[at];
    if (cell === undefined) {
      for (const each of cells) (layout[each] ? seen.asMine : seen.asSafe).add(each);
      return;
    }
    for (const isMine of [false, true]) {
      layout[cell] = isMine;
      if (given.get(cell) !== !isMine && touching[at]?.every(isPossible)) tryFrom(at + 1);
    }
    layout[cell] = undefined;
  }
  tryFrom(0);
  const settled = cells.filter((cell) => seen.asMine.has(cell) !== seen.asSafe.has(cell));
  return new Map(settled.map((cell) => [cell, seen.asMine.has(cell)]));
}

/** How many cells follow from looking at one group of numbers at a time, again and again. */
function reachOf(groups: readonly Demand[][]): number {
  const found: Certain = new Map();
  for (let before = -1; found.size > before; ) {
    before = found.size;
    for (const group of groups) for (const [cell, isMine] of certainUnder(group, found)) found.set(cell, isMine);
  }
  return found.size;
}

export interface Opinion {
  safe: number[];
  mines: number[];
  /** The least that must be looked at together to find them all. */
  needs: 'one number' | 'two numbers' | 'more numbers' | 'the count';
}

export function bruteForce(puzzle: Drawn): Opinion {
  const demands = demandsOf(puzzle);
  const covered = [...puzzle.rows.join('')].flatMap((sign, cell) => (sign === '#' ? [cell] : []));
  const byNumbers = certainUnder(demands);
  const { minesLeft } = puzzle;
  const certain = minesLeft === null ? byNumbers : certainUnder([...demands, { cells: covered, mines: minesLeft }]);

  function needs(): Opinion['needs'] {
    if (byNumbers.size < certain.size) return 'the count';
    if (reachOf(demands.map((demand) => [demand])) === certain.size) return 'one number';
    const overlap = (one: Demand, other: Demand) => one.cells.some((cell) => other.cells.includes(cell));
    const pairs = demands.flatMap((one, at) =>
      demands.slice(at).flatMap((other) => (overlap(one, other) ? [[one, other]] : [])),
    );
    return reachOf(pairs) === certain.size ? 'two numbers' : 'more numbers';
  }
  return {
    safe: covered.filter((cell) => certain.get(cell) === false),
    mines: covered.filter((cell) => certain.get(cell) === true),
    needs: needs(),
  };
}
