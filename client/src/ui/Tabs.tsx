import { Link, useLocation, useSearchParams } from 'wouter';

interface TabsProps {
  title: string;
  /** The parameter of the address that holds the choice. */
  name: string;
  /** The first is the default. */
  tabs: readonly { value: string; title: string }[];
  /** Another default. */
  initial?: string;
}

/** The tab that the address names, or else the first. */
export function useTab<Tab extends { value: string }>(
  name: string,
  tabs: readonly Tab[],
  initial?: string,
): Tab | undefined {
  const [search] = useSearchParams();
  const find = (wanted?: string | null) => tabs.find(({ value }) => value === wanted);
  return find(search.get(name)) ?? find(initial) ?? tabs[0];
}

/** A choice of views, each with an address of its own. */
export function Tabs({ title, name, tabs, initial }: TabsProps) {
  const [path] = useLocation();
  const [search] = useSearchParams();
  const current = useTab(name, tabs, initial);
  return (
    <nav className="choices" aria-label={title}>
      {tabs.map((tab) => (
        <Link
          key={tab.value}
          className="choice tab"
          aria-current={tab === current ? 'page' : undefined}
          href={`${path}?${new URLSearchParams({ ...Object.fromEntries(search), [name]: tab.value })}`}
        >
          {tab.title}
        </Link>
      ))}
    </nav>
  );
}
