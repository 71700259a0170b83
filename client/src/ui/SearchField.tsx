import { useEffect, useEffectEvent, useState } from 'react';
import { useSearchParams } from 'wouter';
import { MAX_NAME_LENGTH } from '#shared/protocol/limits.ts';

const TYPING_PAUSE_MS = 250;

/** Keeps what is typed in the address, as `?search=`. */
export function SearchField() {
  const [search, setSearch] = useSearchParams();
  const [typed, setTyped] = useState(search.get('search') ?? '');
  const publish = useEffectEvent((name: string) => {
    if (name === (search.get('search') ?? '')) return;
    const next = new URLSearchParams(search);
    if (name) next.set('search', name);
    else next.delete('search');
    setSearch(next, { replace: true });
  });
  useEffect(() => {
    const timer = setTimeout(() => publish(typed.trim()), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  return (
    <input
      className="text-field"
      type="search"
      aria-label="Search by name"
      placeholder="Search by name"
      maxLength={MAX_NAME_LENGTH}
      value={typed}
      onChange={({ target }) => setTyped(target.value)}
    />
  );
}
