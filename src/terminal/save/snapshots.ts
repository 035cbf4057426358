import type { SnapshotSummary } from '../../twist/backups/summary.js';
import type { FolderReport } from '../../twist/editor/write-folder.js';
import type { FileFacts } from '../../twist/format/file-facts.js';
import { grouped } from '../text.js';
import { drawTable, localTime } from './table.js';

export function drawSnapshots(snapshots: readonly SnapshotSummary[]): string[] {
  const rows = snapshots.flatMap((snapshot) => {
    const lead = [snapshot.id, localTime(snapshot.time), explainPurpose(snapshot)];
    const players = snapshot.players.length > 0 ? snapshot.players.map(playerCells) : [['nobody', '', '']];
    return players.map((cells, nth) => [...(nth === 0 ? lead : ['', '', '']), ...cells]);
  });
  return drawTable(['snapshot', 'taken', 'why', ...PLAYER_HEADING], rows);
}

export function drawPlayersIn({ players }: SnapshotSummary): string[] {
  return drawTable(PLAYER_HEADING, players.map(playerCells));
}

/** What a whole restore, or its undo, does to each file. */
export function drawFolderChanges(changes: FolderReport['changes']): string[] {
  const rows = changes.map(({ name, change, before, after }) => [
    change,
    name,
    ...[before, after].map((facts) => (facts ? describeFacts(facts) : '')),
  ]);
  return rows.length > 0 ? drawTable(['', 'file', 'before', 'after'], rows) : [];
}

export function describeFacts({ isGood, level, score = 0, rank }: FileFacts): string {
  if (!isGood) return 'damaged';
  if (rank !== undefined) return `rank ${rank}`;
  return level === undefined ? '' : `level ${level}, score ${grouped(score)}`;
}

const PLAYER_HEADING = ['player', '>rank', 'saves'];

function playerCells({ name, rank, saves }: SnapshotSummary['players'][number]): string[] {
  const games = saves.map(({ slot, level, score }) =>
    level === null ? `${slot} unreadable` : `${slot} level ${level}, score ${grouped(score ?? 0)}`,
  );
  return [name, String(rank ?? '?'), games.join('; ') || 'none'];
}

function explainPurpose({ kind, name, action }: SnapshotSummary): string {
  if (kind !== 'manual') return `before ${action}`;
  return name === null ? 'on demand' : `named "${name}"`;
}
