// A screenshot goes wherever a board file does, by being turned into one.
import { GemtoolError } from '../../errors.js';
import { readSmallFile, readStart, statIfThere } from '../../files/read-file.js';
import { cellName } from '../../grid/cell.js';
import { findFormat, isNamedAsPicture, SIGNATURE_BYTES } from '../../image/formats.js';
import { presentGems } from '../format/gem.js';
import type { Unread } from './screenshot.js';

/** `unread` is there only for a screenshot. Those cells are empty in `bytes`. */
export type BoardSource = { bytes: Uint8Array; unread?: Unread[]; warnings?: string[] };

/** The bytes of a save or a board file, or those of the board file that spells a screenshot's board. */
export async function readBoardSource(file: string): Promise<BoardSource> {
  if (!holdsPicture(file)) return { bytes: readSmallFile(file) };
  const [{ loadImage }, { readScreenshot }, { exportBoard }] = await Promise.all([
    import('../../image/image-file.js'),
    import('./screenshot.js'),
    import('../edit/export-board.js'),
  ]);
  const { records, ...rest } = readScreenshot(await loadImage(file), file);
  return { bytes: Buffer.from(exportBoard(presentGems(records)).join('\n')), ...rest };
}

/**
 * The same, but it refuses a screenshot with unread cells. In a save or a board file they would be empty cells, which
 * the game refills at random.
 */
export async function readWholeBoardSource(file: string): Promise<BoardSource> {
  const source = await readBoardSource(file);
  refuseUnread(file, source.unread);
  return source;
}

export function refuseUnread(file: string, unread: readonly Unread[] = []): void {
  if (unread.length === 0) return;
  const at = unread.map(cellName).join();
  throw new GemtoolError('bad-board', describeUnread(file, unread), {
    details: [
      'A cell is unread if its piece is moving or covered, or is one that gemtool does not know by sight.',
    ],
    ways: [
      { why: 'another screenshot' },
      {
        task: 'set-gem',
        save: file,
        options: { at, color: 'red', out: 'board.txt' },
        why: 'to get a board file, in which you can then put those cells right',
      },
    ],
  });
}

export const describeUnread = (file: string, unread: readonly Unread[]): string =>
  `cannot read ${nameUnread(unread)} in ${file}`;

export const nameUnread = (unread: readonly Unread[]): string =>
  unread
    .map((cell) => (cell.isBomb ? `the number of the bomb at ${cellName(cell)}` : cellName(cell)))
    .join(', ');

/**
 * A name that promises a save or a picture is believed, so that a damaged one gets the right error. Any other file is
 * told by its first bytes. A pipe is never looked into, since that would use it up.
 */
export function holdsPicture(file: string): boolean {
  if (/\.dat$/i.test(file) || !statIfThere(file)?.isFile()) return false;
  if (isNamedAsPicture(file)) return true;
  const start = readStart(file, SIGNATURE_BYTES);
  return !!start && findFormat(start) !== undefined;
}
