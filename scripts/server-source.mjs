const SERVER_SOURCE = /(^|\/)(server|shared)\/src\/(?!generated\/).*(?<!\.test)\.ts$/;

/** Whether a change to this file needs a new server. Vite's watcher gives native paths, with backslashes on Windows. */
export function isServerSource(path) {
  return SERVER_SOURCE.test(path.replaceAll('\\', '/'));
}
