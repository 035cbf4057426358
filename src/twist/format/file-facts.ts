import { inspectSave } from './inspect.js';
import { playerFileNamed, walkPlayerFile } from './player-files.js';
import { numbersOf } from './walk.js';

/** What a file in `users` holds, in brief. */
export interface FileFacts {
  /** It reads to its end. So does any file that is not the game's, for all that we can tell. */
  isGood: boolean;
  level?: number;
  score?: number;
  rank?: number;
}

export function readFacts(fileName: string, bytes: Uint8Array): FileFacts {
  const kind = playerFileNamed(fileName);
  if (kind) {
    const { fields, fault } = walkPlayerFile(bytes, kind);
    return { isGood: !fault, rank: fault ? undefined : numbersOf(fields)('rank') };
  }
  const { state, fields } = inspectSave(bytes);
  if (state === 'walked')
    return { isGood: true, level: numbersOf(fields)('level'), score: numbersOf(fields)('score') };
  return { isGood: state === 'searched' || !/^savegame_.*\.dat$/i.test(fileName) };
}
