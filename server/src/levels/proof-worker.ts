export { default } from '../workers/task-worker.ts';
