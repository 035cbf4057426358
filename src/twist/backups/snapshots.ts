import { sameBytes } from '../../bytes.js';
import { GemtoolError } from '../../errors.js';
import { digest } from '../../files/digest.js';
import { flushFolder } from '../../files/durable.js';
import { readSmallFileIfThere } from '../../files/read-file.js';
import { readFacts } from '../format/file-facts.js';
import { baseName, playersIn, type UsersFiles } from '../format/users-files.js';
import { backupId, nextNumber } from './numbers.js';
import {
  contentPath,
  contentsFolder,
  type Manifest,
  manifestPath,
  type Shelf,
  type Snapshot,
  SNAPSHOT_VERSION,
  type SnapshotKind,
  snapshotsOn,
  type StoredFile,
} from './shelf.js';
import { markStore, put, putJson } from './store.js';

type Purpose = Pick<Manifest, 'dataDir' | 'action' | 'name' | 'writes' | 'player'>;

/** Stores a `users` folder, under the shelf's lock. Its list goes last, so a snapshot is whole or absent. */
export function addSnapshot(shelf: Shelf, files: UsersFiles, kind: SnapshotKind, purpose: Purpose): Snapshot {
  const known = snapshotsOn(shelf).next().value?.files ?? [];
  markStore(shelf.folder);
  const stored = [...files].map(([name, bytes]): StoredFile => {
    const sha256 = digest(bytes);
    const copy = contentPath(shelf, sha256);
    if (!sameBytes(readSmallFileIfThere(copy), bytes)) put(shelf.folder, copy, bytes);
    const same = known.find((file) => file.name === name && file.sha256 === sha256);
    return same ?? { name, sha256, ...readFacts(baseName(name), bytes) };
  });
  flushFolder(contentsFolder(shelf));
  const listed = playersIn(files).flatMap(({ name, isListed }) => (isListed ? [name] : []));
  const manifest: Manifest = {
    version: SNAPSHOT_VERSION,
    time: new Date().toISOString(),
    ...purpose,
    listed,
    files: stored,
  };
  const entry = { number: nextNumber(shelf.folder), kind };
  putJson(shelf.folder, manifestPath(shelf, entry), manifest);
  flushFolder(shelf.folder);
  return { ...manifest, ...entry, id: backupId(shelf, entry), shelf };
}

/** Whether a snapshot lists just these files, and the store still has each of them whole. */
export function holdsExactly({ shelf, files: stored }: Snapshot, files: UsersFiles): boolean {
  return (
    stored.length === files.size &&
    stored.every(
      ({ name, sha256 }) =>
        files.has(name) && sameBytes(readSmallFileIfThere(contentPath(shelf, sha256)), files.get(name)),
    )
  );
}

/** `wanted` spares the restore of one player from damage to another's files. */
export function readSnapshot(snapshot: Snapshot, wanted: (name: string) => boolean = () => true): UsersFiles {
  const { id, shelf, files } = snapshot;
  return new Map(
    files
      .filter(({ name }) => wanted(name))
      .map(({ name, sha256 }) => {
        const bytes = readSmallFileIfThere(contentPath(shelf, sha256));
        if (bytes && digest(bytes) === sha256) return [name, bytes];
        throw new GemtoolError('damaged', `snapshot ${id} has lost its copy of ${name}`, {
          details: [`${contentPath(shelf, sha256)} ${bytes ? 'is no longer what was stored' : 'is gone'}`],
          hint: 'another one from "gemtool save backups"',
        });
      }),
  );
}
