import type { EditionOptions } from '../install/edition.js';
import { isSamePath } from '../../files/paths.js';
import { type FoundGame, resolveDataFolder } from '../install/resolve.js';
import { findRunningGame } from '../install/running.js';
import type { FlagUse } from './flags.js';

/** What someone should hear before this launch, though none of it stops one. */
export async function listWarnings(
  game: FoundGame,
  uses: readonly FlagUse[],
  options: EditionOptions,
): Promise<string[]> {
  const warnings = uses.flatMap(({ flag }) => (flag.danger ? `--${flag.name} ${flag.danger}` : []));
  if (['record', 'demofile'].every((name) => uses.some(({ flag }) => flag.name === name)))
    warnings.push('--record writes recording.dat, and never the --demofile; --playback replays it');
  if (game.isNamed && (game.edition === 'steam' || game.edition === 'proton')) {
    warnings.push(
      `Steam's copy may not start, or may lose its flags, unless Steam starts it: try --edition ${game.edition} in place of the program's path`,
    );
  }
  if (game.data === undefined) return warnings;
  if (await findRunningGame(game.data)) {
    warnings.push('Bejeweled Twist is already running, and that copy will not get these flags');
  }
  // With no one data folder, `save` edits nothing, so nothing can disagree.
  const edited = await resolveDataFolder(options).catch(() => undefined);
  if (edited && edited.edition !== game.edition && !isSamePath(edited.path, game.data)) {
    warnings.push(`"gemtool save" works in ${edited.path}, but this game reads ${game.data}`);
  }
  return warnings;
}
