// PGlite starts PostgreSQL with fsync off, and its file system for Node has no fsync to call. This one has, so
// PostgreSQL's own promises hold: a commit is on the disk before it is answered, and a start after a power cut recovers.
import fs from 'node:fs';
import { PGlite } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';
import { CAN_SYNC_FOLDERS } from '../durable-files.ts';

/** Emscripten turns `fdatasync`, which PostgreSQL would choose for its log, into nothing. */
export const SYNC_SETTINGS = ['fsync=on', 'wal_sync_method=fsync'];

/** The parts of Emscripten's interface for file systems that are used here. */
interface FileNode {
  mode: number;
  node_ops: Record<'lookup' | 'mknod', (...args: unknown[]) => FileNode>;
  stream_ops: { fsync?(stream: { node: FileNode; nfd: number }): number };
}

interface FileSystemType {
  mount(mount: unknown): FileNode;
  /** Turns Node's errors into the ones that PostgreSQL expects. */
  tryFSOperation(operation: () => void): void;
}

/** A type of file system that does all that `base` does, and whose files and folders can be synced. */
function withFsync(base: FileSystemType): Pick<FileSystemType, 'mount'> {
  function adopt(node: FileNode): FileNode {
    const { node_ops, stream_ops } = node;
    node.node_ops = {
      ...node_ops,
      lookup: (...args) => adopt(node_ops.lookup(...args)),
      mknod: (...args) => adopt(node_ops.mknod(...args)),
    };
    node.stream_ops = { ...stream_ops, fsync };
    return node;
  }

  function fsync({ node, nfd }: { node: FileNode; nfd: number }): number {
    const isFolder = (node.mode & fs.constants.S_IFMT) === fs.constants.S_IFDIR;
    if (CAN_SYNC_FOLDERS || !isFolder) base.tryFSOperation(() => fs.fsyncSync(nfd));
    return 0;
  }

  return { mount: (mount) => adopt(base.mount(mount)) };
}

export class SyncedFilesystem extends NodeFS {
  override async init(...[pg, options]: Parameters<NodeFS['init']>): ReturnType<NodeFS['init']> {
    this.pg = pg;
    const mount: NonNullable<typeof options.preRun>[number] = ({ FS, NODEFS }) => {
      FS.mkdirTree(PGlite.paths.PGDATA);
      FS.mount(withFsync(NODEFS), { root: this.rootDir }, PGlite.paths.PGDATA);
    };
    return { emscriptenOpts: { ...options, preRun: [...(options.preRun ?? []), mount] } };
  }
}
