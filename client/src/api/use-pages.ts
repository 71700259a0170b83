import useSWRInfinite from 'swr/infinite';
import { type ApiError, getApi } from './api.ts';

/** A list that the API gives a page at a time. `path` ends in a query, perhaps an empty one. Null fetches nothing. */
export function usePages<Page extends { next: string | number | null }>(path: string | null) {
  const pathOf = (_: number, before: Page | null) => {
    if (!path || !before) return path;
    return before.next === null ? null : `${path}&after=${before.next}`;
  };
  // Every page is fetched again, in order, since each begins where the one before it ends.
  const options = { revalidateAll: true, revalidateOnMount: true, dedupingInterval: 200 };
  const { data, error, setSize, mutate } = useSWRInfinite<Page, ApiError>(pathOf, getApi<Page>, options);
  const hasMore = (data?.at(-1)?.next ?? null) !== null;
  return {
    pages: data,
    error,
    showMore: data && hasMore ? () => setSize(data.length + 1) : undefined,
    refresh: () => mutate(),
  };
}
