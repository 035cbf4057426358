import type { Backup } from '../../twist/backups/backups.js';
import { drawTable, localTime } from './table.js';

export function drawBackups(backups: readonly Backup[]): string[] {
  return drawTable(
    ['id', 'taken', 'kind', 'why'],
    backups.map((backup) => [backup.id, localTime(backup.time), backup.kind, explainPurpose(backup)]),
  );
}

function explainPurpose({ kind, name, action, changes }: Backup): string {
  if (kind === 'manual') return name === null ? 'on demand' : `named "${name}"`;
  if (action === 'watch') return 'seen by watch';
  const what = changes.length > 2 ? [changes[0], '...'] : changes;
  return action === null ? 'its note is lost' : `before ${action}: ${what.join('; ')}`;
}
