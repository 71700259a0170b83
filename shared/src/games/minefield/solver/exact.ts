/** So many mines lie among these covered cells. */
export interface Clue {
  cells: readonly number[];
  mines: number;
}

/** The mines that are still to be found, and the covered cells that they could be in. */
export interface Total {
  cellCount: number;
  mines: number;
}

export interface Verdict {
  safe: number[];
  mines: number[];
  /** What holds for all the covered cells that no clue mentions. */
  elsewhere: 'safe' | 'mines' | 'unknown';
}

/** It bounds the time and memory that a contrived position can take. */
const MOST_NODES = 200_000;

/** A clue, while the cells are being taken in order. */
interface Tally extends Clue {
  cellsLeft: number;
  placed: number;
}

/** All the ways of filling the cells so far that leave the open clues needing the same. */
interface Node {
  ifSafe: Node | null;
  ifMine: Node | null;
  /** Bit n is set if some way here uses n mines. */
  used: bigint;
  /** Bit n is set if, having used n mines, there is a way on from here to a whole layout. */
  allowed: bigint;
}

/** Keyed by the mines placed for each open clue, as the digits of one number. */
type Layer = Map<number, Node>;

const createNode = (): Node => ({ ifSafe: null, ifMine: null, used: 0n, allowed: 0n });

/**
 * The cells that are safe, or mines, in every layout that fits the clues and the total. Null if the position is too
 * tangled to tell. Layouts are never listed: the cells are taken one by one along the frontier, and partial layouts
 * that leave the same needs are merged, so the work grows with the frontier's width and hardly with its length.
 */
export function solveExactly(clues: readonly Clue[], total: Total | null): Verdict | null {
  // With no total, mines need not be counted, and the sets of counts stay one bit long.
  const perMine = total ? 1n : 0n;
  const chain = buildChain(clues, perMine);
  if (!chain) return null;
  const { steps, end } = chain;

  const cellsElsewhere = total ? total.cellCount - steps.length : 0;
  const fewest = BigInt(total ? Math.max(0, total.mines - cellsElsewhere) : 0);
  const most = BigInt(total ? total.mines : 0);
  end.allowed = (2n << most) - (1n << fewest);

  const verdict: Verdict = { safe: [], mines: [], elsewhere: 'unknown' };
  for (const { cell, layer } of steps.reverse()) {
    let canBeSafe = false;
    let canBeMine = false;
    for (const node of layer.values()) {
      const ifSafe = node.ifSafe?.allowed ?? 0n;
      const ifMine = node.ifMine ? node.ifMine.allowed >> perMine : 0n;
      node.allowed = ifSafe | ifMine;
      canBeSafe ||= (node.used & ifSafe) !== 0n;
      canBeMine ||= (node.used & ifMine) !== 0n;
    }
    if (canBeSafe !== canBeMine) (canBeSafe ? verdict.safe : verdict.mines).push(cell);
  }

  if (total && cellsElsewhere > 0) {
    const counts = end.used & end.allowed;
    if (counts === 1n << most) verdict.elsewhere = 'safe';
    else if (counts === 1n << fewest && total.mines >= cellsElsewhere) verdict.elsewhere = 'mines';
  }
  return verdict;
}

function buildChain(
  clues: readonly Clue[],
  perMine: bigint,
): { steps: { cell: number; layer: Layer }[]; end: Node } | null {
  const tallies = clues.map(({ cells, mines }): Tally => ({ cells, mines, cellsLeft: cells.length, placed: 0 }));
  const waiting = talliesByCell(tallies);
  const steps: { cell: number; layer: Layer }[] = [];
  let layer: Layer = new Map([[0, { ...createNode(), used: 1n }]]);
  let open: Tally[] = [];
  let nodeCount = 0;

  for (const first of tallies) {
    for (let next: Tally | undefined = first; next?.cellsLeft; next = nearestToClosing(open)) {
      const cell = next.cells.find((candidate) => waiting.has(candidate)) as number;
      const touched = waiting.get(cell) as Tally[];
      waiting.delete(cell);
      const opened = touched.filter((tally) => tally.cellsLeft === tally.cells.length);
      for (const tally of touched) tally.cellsLeft--;
      const stillOpen = open.concat(opened).filter((tally) => tally.cellsLeft > 0);

      nodeCount += layer.size;
      const keyLimit = stillOpen.reduce((product, { mines }) => product * (mines + 1), 1);
      if (nodeCount > MOST_NODES || keyLimit > Number.MAX_SAFE_INTEGER) return null;
      steps.push({ cell, layer });
      layer = extend(layer, { open, touched, stillOpen }, perMine);
      open = stillOpen;
    }
  }
  return { steps, end: layer.get(0) ?? createNode() };
}

function talliesByCell(tallies: readonly Tally[]): Map<number, Tally[]> {
  const byCell = new Map<number, Tally[]>();
  for (const tally of tallies) {
    for (const cell of tally.cells) {
      const others = byCell.get(cell);
      if (others) others.push(tally);
      else byCell.set(cell, [tally]);
    }
  }
  return byCell;
}

/** Closing clues as soon as possible keeps few of them open, and so the layers small. */
function nearestToClosing(open: readonly Tally[]): Tally | undefined {
  let nearest = open[0];
  for (const tally of open) if (nearest && tally.cellsLeft < nearest.cellsLeft) nearest = tally;
  return nearest;
}

/** The clues that are open before a cell is taken, those that mention it, and those that are open after. */
type Crossing = Record<'open' | 'touched' | 'stillOpen', readonly Tally[]>;

/** Tries one more cell both ways from each node. */
function extend(layer: Layer, { open, touched, stillOpen }: Crossing, perMine: bigint): Layer {
  const next: Layer = new Map();
  const follow = (used: bigint) => {
    if (touched.some(({ placed, mines, cellsLeft }) => placed > mines || placed + cellsLeft < mines)) return null;
    const key = stillOpen.reduceRight((digits, { placed, mines }) => digits * (mines + 1) + placed, 0);
    const node = next.get(key) ?? createNode();
    node.used |= used;
    next.set(key, node);
    return node;
  };
  for (const [key, node] of layer) {
    let digits = key;
    for (const tally of open) {
      tally.placed = digits % (tally.mines + 1);
      digits = (digits - tally.placed) / (tally.mines + 1);
    }
    node.ifSafe = follow(node.used);
    for (const tally of touched) tally.placed++;
    node.ifMine = follow(node.used << perMine);
    for (const tally of touched) tally.placed--;
  }
  return next;
}
