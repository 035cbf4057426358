// A board file that is edited as a save is: checked, backed up, and open to undo.
import { EOL } from 'node:os';
import { GemtoolError } from '../../errors.js';
import { followLinks, isSamePath } from '../../files/paths.js';
import { readSmallFile } from '../../files/read-file.js';
import { isText } from '../../grid/lines.js';
import { isNamedAsPicture } from '../../image/formats.js';
import { checkGems, markIntroduced } from '../check/check.js';
import { readBoardFile, rewriteBoardFile } from '../edit/board-file.js';
import { abridge, describeChanges } from '../edit/describe-changes.js';
import { diffBoards, type GemRecords } from '../edit/diff-boards.js';
import type { ReplaceGem } from '../edit/set-gems.js';
import { type Gems, presentGems } from '../format/gem.js';
import { PUZZLE_STANDING } from '../game/standing.js';
import type { Target } from '../players/locate.js';
import { findHome } from '../timeline/home.js';
import { type BoardSource, holdsPicture, readBoardSource, refuseUnread } from './board-source.js';
import { commit, type Plan } from './commit.js';
import { refuseStoredFile, requirePlainFile } from './guards.js';
import { isBoardFile } from './open-board.js';
import { refuseCrashes, type Review } from './review.js';
import { MOST_NOTED, type RewriteOptions, type WriteReport } from './rewrite.js';
import { noteOf, refuseBoardOver } from './write-other.js';

type Warn = (message: string) => void;

export type GemEdit = (gems: Gems, warn: Warn) => ReplaceGem;

export async function editBoardFile(
  target: Target,
  action: string,
  edit: GemEdit,
  options: RewriteOptions,
): Promise<WriteReport> {
  const out = options.out !== undefined && !isSamePath(options.out, target.file) ? options.out : null;
  const file = out ?? target.file;
  if (out) refuseMisnamedBoard(out);
  const screenshot = holdsPicture(target.file) ? await readForEdit(target.file, out) : undefined;
  requirePlainFile(file);
  refuseStoredFile(followLinks(file), 'a file elsewhere');
  const { place, name } = findHome({ file });
  const makePlan = (): Plan & { reviewed: Review } => {
    refuseBoardOver(file);
    const warnings: string[] = [];
    const source = screenshot ?? { bytes: readSmallFile(target.file) };
    const { bytes, reviewed } = revise(target.file, source, file, edit, (line) => warnings.push(line));
    if (!options.force) refuseCrashes(reviewed);
    const note = out
      ? noteOf(action, `an edit of ${target.file}`)
      : { action, step: 'file' as const, changes: abridge(reviewed.lines, MOST_NOTED) };
    // An edit that changes no gem leaves the file spelt as it is.
    const writes = out || reviewed.lines.length > 0 ? [{ name, bytes }] : [];
    return { ...note, writes, warnings, reviewed };
  };
  const [committed, { reviewed }] = await commit(place, makePlan, options);
  return { ...committed, ...reviewed, target, out, revision: undefined };
}

export function holdsBoardFile(file: string): boolean {
  if (holdsPicture(file)) return true;
  return !SAVE_NAME.test(file) && readIfBoardFile(readSmallFile(file), file) !== undefined;
}

/** Undefined for a save, or for any other file that holds no typed board. Under a save's name, text is a damaged save. */
export function readIfBoardFile(bytes: Uint8Array, name: string, warn?: Warn): GemRecords | undefined {
  const isTyped = !SAVE_NAME.test(name) && isText(bytes) && isBoardFile(bytes, name);
  return isTyped ? readBoardFile(bytes, name, warn) : undefined;
}

const SAVE_NAME = /\.dat$/i;

async function readForEdit(picture: string, out: string | null): Promise<BoardSource> {
  if (out) return readBoardSource(picture);
  throw new GemtoolError('usage', `${picture} is a picture, so its edited board needs a file of its own`, {
    ways: [{ options: { out: 'board.txt' } }],
  });
}

function revise(
  source: string,
  { bytes: typed, unread }: BoardSource,
  file: string,
  edit: GemEdit,
  warn: Warn,
): { bytes: Uint8Array; reviewed: Review } {
  const before = readIfBoardFile(typed, source, warn);
  if (!before)
    throw new GemtoolError('changed-meanwhile', `${source} has just changed, and holds no board now`, {
      hint: 'the same command again',
    });
  const replace = edit(presentGems(before), warn);
  const after = before.map((line, row) => line.map((gem, col) => replace(gem, { row, col })));
  refuseUnread(
    source,
    unread?.filter(({ row, col }) => !after[row][col]),
  );
  const changes = diffBoards(before, after);
  const findings = markIntroduced(checkGems(before, PUZZLE_STANDING), checkGems(after, PUZZLE_STANDING));
  const lines = rewriteBoardFile(typed, presentGems(after), /\.csv$/i.test(file));
  return {
    bytes: Buffer.from(lines.join(EOL) + EOL),
    reviewed: { changes, lines: describeChanges(changes), findings },
  };
}

function refuseMisnamedBoard(out: string): void {
  if (!/\.(dat|html?|svg)$/i.test(out) && !isNamedAsPicture(out)) return;
  throw new GemtoolError('usage', `an edited board file is text, and ${out} is named as something else`, {
    ways: [{ options: { out: 'board.txt' } }],
  });
}
