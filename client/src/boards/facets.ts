// A game with hundreds of boards shows them a slice at a time, such as one difficulty for one size of team.
import type { BoardList } from '#shared/protocol/api.ts';

export type ListedBoard = BoardList['boards'][number];

interface Facet {
  name: string;
  values: string[];
  chosen: string;
}

/** What the address leaves open is taken from the board with the newest record, so the first slice is not empty. */
export function chooseFacets(boards: ListedBoard[], address: URLSearchParams): Facet[] {
  const recordAt = ({ leader }: ListedBoard) => leader?.playedAt ?? '';
  const [liveliest] = boards.toSorted((one, other) => recordAt(other).localeCompare(recordAt(one)));
  return Object.entries(liveliest?.facets ?? {}).map(([name, usual]) => {
    const values = [...new Set(boards.flatMap(({ facets }) => facets?.[name] ?? []))];
    return { name, values, chosen: values.find((value) => value === address.get(name)) ?? usual };
  });
}

export function isInFacets(board: ListedBoard, facets: Facet[]): boolean {
  return facets.every(({ name, chosen }) => board.facets?.[name] === chosen);
}
