/**
 * Piscina first tries to `require` a thread's module, and Node aborts the whole process if the thread is ended in the
 * middle of that, as it can be when the arcade stops. With this flag the module is imported, which is safe to end.
 */
export const THREAD_FLAGS = ['--no-experimental-require-module'];
