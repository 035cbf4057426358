import { encode } from './encode.js';
import { PLAYER_FILE_MAGIC, USERS, USERS_VERSION } from './player-layouts.js';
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

export function makeUsers({ lastPlayer = '', names }: Users): Uint8Array {
  const texts = new Map([
    ['lastPlayer', lastPlayer],
    ...names.map((name, nth) => [`players[${nth}]`, name] as const),
  ]);
  const numbers: Record<string, number> = {
    magic: PLAYER_FILE_MAGIC,
    version: USERS_VERSION,
    count: names.length,
  };
  return encode(
    USERS,
    (field) =>
      numbers[field] ?? texts.get(field) ?? [...(texts.get(field.replace(/\.length$/, '')) ?? '')].length,
  );
}

/**
 * The game keeps spaces, digits and ASCII from "A" up, so Zoë.2 lives in Zo__2.
 * That leaves a backslash, which we must not let lead out of the folder.
 */
export function folderNameOf(player: string): string {
  return player.replace(/[^ \dA-\x7f]|\\/gu, '_');
}
