import { USERS } from './player-layouts.js';
import { walk } from './walk.js';

export interface Users {
  lastPlayer: string | undefined;
  names: string[];
}

/** Reads users.dat. A damaged one gives the names before the damage, since the folders tell the rest. */
export function parseUsers(bytes: Uint8Array): Users {
  const [lastPlayer, ...names] = walk(bytes, USERS).fields.flatMap(({ value }) =>
    typeof value === 'string' ? [value] : [],
  );
  return { lastPlayer, names: names.filter(Boolean) };
}

/** The game keeps spaces, digits and ASCII from "A" up, so Zoë.2 lives in Zo__2. */
export function folderNameOf(player: string): string {
  return player.replace(/[^ \dA-\x7f]/gu, '_');
}
