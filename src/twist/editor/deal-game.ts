import { GemtoolError } from '../../errors.js';
import { TUTORIAL_FINDING } from '../check/play-findings.js';
import type { Save } from '../format/save.js';
import { locateSlot, type SaveOptions, type Target } from '../players/locate.js';
import { facesTutorial } from '../players/read-profile.js';
import { writeNewGame } from './install-save.js';
import type { RewriteOptions, WriteReport } from './rewrite.js';

/** Gives a player a fresh game. With `out` and nobody named, it needs no player and no installed game. */
export async function dealGame(
  typed: string | undefined,
  save: Save,
  options: SaveOptions & RewriteOptions,
): Promise<WriteReport> {
  const { out } = options;
  const target = await locateSlot(typed, options, save.mode ?? 'classic').catch((error: unknown): Target => {
    const isNobody = error instanceof GemtoolError && ['not-found', 'ambiguous'].includes(error.code);
    if (!isNobody || typed !== undefined || out === undefined) throw error;
    return { file: out, player: null, edition: null };
  });
  const warnings = [UNTRIED, ...(facesTutorial(target) ? [TUTORIAL_FINDING.reason] : [])];
  const report = await writeNewGame(target, 'new', { bytes: save.bytes, warnings }, options);
  return { ...report, out: report.out ?? out ?? null };
}

const UNTRIED =
  'nobody has loaded a save like this in the game yet: its values come from a reading of the code';
