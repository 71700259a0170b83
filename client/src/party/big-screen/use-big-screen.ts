import { useSearchParams } from 'wouter';

/** Whether this page is a party's big screen. Its address says so, and so it stays one through a reload or a restart. */
export function useBigScreen(): [boolean, (isBigScreen: boolean) => void] {
  const [search, setSearch] = useSearchParams();
  return [search.get('screen') === 'big', (isOn) => setSearch(isOn ? { screen: 'big' } : {}, { replace: true })];
}
