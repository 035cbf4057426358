import { unlockModes } from '../edit/unlock.js';
import type { FoundPlayer } from '../players/locate.js';
import { findProfile } from '../players/read-profile.js';
import { pointingToBackup } from './open.js';
import { type Revision, rewriteSave, type WriteReport } from './rewrite.js';

export function unlockPlayer(
  player: FoundPlayer,
  modes: Parameters<typeof unlockModes>[1],
  { dryRun }: { dryRun?: boolean },
): Promise<WriteReport> {
  const target = { file: findProfile(player), player: player.name, edition: player.edition };
  const revise = (current: Uint8Array = new Uint8Array()): Revision => ({
    bytes: unlockModes(current, modes, target.file),
  });
  return pointingToBackup(target, () =>
    rewriteSave(target, { action: 'unlock', writesPlayerFiles: true, revise }, { dryRun }),
  );
}
