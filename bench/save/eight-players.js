import { cpSync } from 'node:fs';
import path from 'node:path';
import { scratchFolder } from '../../test/rigs/cli.js';
import { SAMPLE_DATA } from '../../test/rigs/samples.js';
import { writeList } from '../../test/rigs/users.js';

/** A data folder with as many players as the game's dialog allows, each with two saves. */
export function makeEightPlayers() {
  const data = scratchFolder();
  const names = Array.from({ length: 8 }, (_, nth) => `Player ${nth + 1}`);
  for (const name of names)
    cpSync(path.join(SAMPLE_DATA, 'users/Player One'), path.join(data, 'users', name), { recursive: true });
  writeList(data, names);
  return data;
}
