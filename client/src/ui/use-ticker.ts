import { useEffect, useEffectEvent, useState } from 'react';

const LOOK_EVERY_MS = 50;

/** A value that changes with time alone, such as the seconds that are left. It renders again only when that differs. */
export function useTicker<Value extends number | boolean | string | null>(read: () => Value): Value {
  const value = read();
  const [, setSeen] = useState(value);
  const look = useEffectEvent(() => setSeen(read()));
  useEffect(() => {
    const timer = setInterval(look, LOOK_EVERY_MS);
    return () => clearInterval(timer);
  }, []);
  return value;
}
