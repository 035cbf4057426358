import { GemtoolError } from '../../errors.js';
import { MAX_FILE_BYTES } from '../../files/read-file.js';
import { makeZip, readZip, refuseEntry } from '../../files/zip.js';
import { foldName } from '../../names.js';
import { isPlainName, type UsersFiles } from '../format/users-files.js';

/** An ordinary zip, which a person can unpack into the data folder. */
export function zipUsers(files: UsersFiles): Promise<Uint8Array> {
  return makeZip(new Map([...files].map(([name, bytes]) => [`users/${name}`, bytes])));
}

/** Takes a zip of `users`, of what is in it, or of a folder above it. */
export async function unzipUsers(file: string, warn: (message: string) => void): Promise<UsersFiles> {
  const entries = (await readZip(file))
    .map(([name, bytes]) => [name.replace(/^(\.\/)+/, ''), bytes] as const)
    .filter(([name]) => !LITTER.test(name));
  const root = findRoot(
    entries.map(([name]) => name),
    file,
  );
  const above = root.replace(/[^/]*\/$/, '');
  const files = new Map<string, Uint8Array>();
  const taken = new Set<string>();
  for (const [entry, bytes] of entries) {
    const name = entry.slice(root.length);
    if (!entry.toLowerCase().startsWith(root)) {
      // Someone who zips the data folder gets whatever else lies in it.
      if (above === '' || !entry.toLowerCase().startsWith(above))
        throw refuseEntry(file, entry, 'is outside "users"');
      warn(`${entry} is not in "users", and is left out`);
      continue;
    }
    if (!isPlainName(name)) throw refuseEntry(file, entry, 'is not an ordinary name');
    if (taken.has(foldName(name))) throw refuseEntry(file, entry, 'is there twice');
    if (bytes.length > MAX_FILE_BYTES) throw explainTooLarge(file, entry);
    taken.add(foldName(name));
    files.set(name, bytes);
  }
  for (const name of files.keys()) {
    const folders = name.split('/').map((_, depth, parts) => parts.slice(0, depth).join('/'));
    if (folders.some((folder) => taken.has(foldName(folder))))
      throw refuseEntry(file, name, 'lies inside a file');
  }
  return files;
}

/** What macOS adds to a zip. */
const LITTER = /^__MACOSX\/|(^|\/)\.DS_Store$/;

/** In lower case. It goes by the game's own files, since a path can hold another "Users", and a player be so named. */
function findRoot(names: string[], file: string): string {
  const rootsBy = (pattern: RegExp): string[] => [
    ...new Set(names.flatMap((name) => pattern.exec(name.toLowerCase())?.[1] ?? [])),
  ];
  const roots = [/^(|.*\/)users\.dat$/, /^(|.*\/)[^/]+\/(?:profile|savegame_[^/]+)\.dat$/]
    .map(rootsBy)
    .find((found) => found.length > 0);
  if (roots?.length === 1) return roots[0];
  throw roots
    ? new GemtoolError('ambiguous', `${file} holds more than one "users" folder`, {
        details: roots,
        hint: 'unpack it, and give the folder that you mean',
      })
    : new GemtoolError('not-found', `${file} holds no Bejeweled Twist players`, {
        hint: 'a zip of the "users" folder',
      });
}

function explainTooLarge(file: string, entry: string): GemtoolError {
  return new GemtoolError('too-large', `"${entry}" in ${file} is over the limit of 1 MiB for one file`, {
    hint: "a zip with only the game's own files",
  });
}
