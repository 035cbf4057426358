// Someone else's program. It is compiled against the installed package, with no types but the package's own.
import { type Board, findBoard, type Image, type Move, parseSave, rankMoves, readBoard } from 'gemtool';

export function describe(bytes: Uint8Array): string {
  const blank: Image = { width: 200, height: 200, data: new Uint8Array(200 * 200 * 4) };
  const rectangle = findBoard(blank);
  const seen: Board | undefined = rectangle && readBoard(blank, rectangle);
  const rows = [
    'RRGRBYPW',
    'GBYPWOGB',
    'YPWOGBYP',
    'WOGBYPWO',
    'GBYPWOGB',
    'YPWOGBYP',
    'WOGBYPWO',
    'GBYPWOGB',
  ];
  const moves: Move[] = rankMoves({ rows, specials: [] }, { multiplier: 2, secondsLeft: 30 });
  const level = parseSave(bytes).level;
  return `level ${level}, ${seen ? 'a board' : 'no board'}, ${moves.length > 0 ? 'can move' : 'stuck'}`;
}

// @ts-expect-error If the types were missing, this would compile.
export const misuse = () => parseSave('savegame_classic.dat');
