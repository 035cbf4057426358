// The game deletes a player's whole folder when its profile fails to load,
// so backups never live beside the save.
import path from 'node:path';
import { GemtoolError } from '../../errors.js';
import { explainFileError } from '../../files/file-errors.js';
import { ownFolder } from '../../files/own-folder.js';
import { isFile } from '../../files/probe.js';
import { readSmallFileIfThere } from '../../files/read-file.js';
import { replaceFile } from '../../files/replace.js';

export function storeFolder(): string {
  return path.join(ownFolder(), 'backups');
}

export const STORE_MARKER = 'store.json';
const STORE_VERSION = 1;

export function requireKnownStore(): void {
  const version = readJson(path.join(storeFolder(), STORE_MARKER))?.version ?? STORE_VERSION;
  if (version === STORE_VERSION) return;
  throw new GemtoolError('unsupported', `the backups in ${storeFolder()} were stored by a newer gemtool`, {
    details: [`their version is ${JSON.stringify(version)}, and this gemtool reads ${STORE_VERSION}`],
    hint: 'a newer gemtool, or another folder in GEMTOOL_HOME',
  });
}

/** Records the store's version, where that has not been done. */
export function markStore(lockedFolder: string): void {
  const marker = path.join(storeFolder(), STORE_MARKER);
  if (!isFile(marker)) putJson(lockedFolder, marker, { version: STORE_VERSION });
}

export function putJson(lockedFolder: string, file: string, value: unknown): void {
  put(lockedFolder, file, Buffer.from(`${JSON.stringify(value, null, 2)}\n`));
}

/** Adds a file to the store, whole or not at all. */
export function put(lockedFolder: string, file: string, bytes: Uint8Array): void {
  storing(() => replaceFile(file, bytes, lockedFolder));
}

/** A lost or damaged note must not keep anyone from the backups themselves. One that we may not read is an error. */
export function readJson(file: string): Record<string, unknown> | undefined {
  try {
    const bytes = readSmallFileIfThere(file);
    return bytes && { ...(JSON.parse(new TextDecoder().decode(bytes)) as object) };
  } catch (error) {
    if (error instanceof GemtoolError && error.code === 'denied') throw error;
    return undefined;
  }
}

export function storing<Result>(act: () => Result): Result {
  try {
    return act();
  } catch (error) {
    const { code, message, hint } = explainFileError(error, 'keep a backup in', storeFolder(), storeFolder());
    throw new GemtoolError(code, message, {
      details: ['Nothing is written without a backup. GEMTOOL_HOME moves the folder that holds them.'],
      hint,
      cause: error,
    });
  }
}
