// Whole `users` folders, for the tests of snapshots.
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { isGoodProfile } from '#dist/twist/format/player-files.js';
import { folderNameOf, makeUsers, parseUsers } from '#dist/twist/format/users.js';
import { ROOT } from './needs.js';

/** Each file under `users`, as text that `toEqual` can compare. */
export function filesOf(data) {
  const users = path.join(data, 'users');
  const names = existsSync(users) ? readdirSync(users, { recursive: true }) : [];
  return Object.fromEntries(
    names
      .filter((name) => statSync(path.join(users, name)).isFile())
      .map((name) => [name.replaceAll(path.sep, '/'), readFileSync(path.join(users, name), 'base64')]),
  );
}

export const listOf = (data) => parseUsers(readFileSync(path.join(data, 'users/users.dat')));

export function writeList(data, names, lastPlayer = names[0]) {
  writeFileSync(path.join(data, 'users/users.dat'), makeUsers({ lastPlayer, names }));
}

/** The listed players with no good profile, and the empty saves. */
export function whatTheGameWouldDelete(data) {
  const files = filesOf(data);
  const profileOf = (name) => Buffer.from(files[`${folderNameOf(name)}/profile.dat`] ?? '', 'base64');
  return [
    ...('users.dat' in files ? listOf(data).names : []).filter((name) => !isGoodProfile(profileOf(name))),
    ...Object.keys(files).filter((name) => files[name] === ''),
  ];
}

/** The variables that make gemtool meet a fault of file-faults.cjs. */
export const faulty = (fault) => ({
  FILE_FAULT: fault,
  NODE_OPTIONS: `--require ${JSON.stringify(path.join(ROOT, 'test/rigs/file-faults.cjs'))}`,
});
