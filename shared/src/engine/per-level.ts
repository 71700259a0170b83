/**
 * For the part of a stage that follows from the level alone. Matches that are handed the same frozen level share one
 * answer. The server freezes what it deals, because a copy for each of hundreds of rooms overflows the processor's cache.
 */
export function oncePerLevel<Level extends object, Part>(workOut: (level: Level) => Part): (level: Level) => Part {
  const known = new WeakMap<Level, Part>();
  return (level) => {
    const part = known.get(level) ?? workOut(level);
    if (Object.isFrozen(level)) known.set(level, part);
    return part;
  };
}
