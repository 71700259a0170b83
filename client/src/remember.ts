type Key = string | number | boolean;

/** A map for each key in turn, as joining the keys into a string would cost more than drawing the sprite does. */
interface Branch<Made> {
  further: Map<Key, Branch<Made>> | null;
  made: Made | undefined;
}

/** Makes each result once, when it is first asked for. Art is built this way, so that loading never freezes the page. */
export function remember<Keys extends Key[], Made>(make: (...keys: Keys) => Made): (...keys: Keys) => Made {
  const root: Branch<Made> = { further: null, made: undefined };
  return (...keys) => {
    let branch = root;
    for (const key of keys) {
      branch.further ??= new Map();
      let next = branch.further.get(key);
      if (!next) {
        next = { further: null, made: undefined };
        branch.further.set(key, next);
      }
      branch = next;
    }
    if (branch.made === undefined) branch.made = make(...keys);
    return branch.made;
  };
}
