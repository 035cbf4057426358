import path from 'node:path';
import { GemtoolError } from '../../errors.js';
import { isSamePath } from '../../files/paths.js';
import { quoteForShell } from '../../files/shell.js';
import { type Need, rememberedFiles } from './remembered.js';
import { bySlot, listSaves, type Player } from './players.js';

/** Picks one of a player's saves: that of `mode`, or else Classic, or else the only one. */
export async function pickSave(player: Player, mode: string | undefined, need: Need): Promise<string> {
  const present = listSaves(player);
  const usual = present.get(mode ?? 'classic');
  if (usual) return usual;

  const isPlayers = (file: string): boolean =>
    player.folders.some((folder) => isSamePath(folder, path.dirname(file)));
  const backedUp = bySlot((await rememberedFiles(player)).filter(isPlayers));
  const usable = need === 'remembered' ? new Map([...backedUp, ...present]) : present;
  // The game deletes the Classic save at game over, and a batch file must not then edit Zen.
  const wanted = mode ?? (backedUp.has('classic') ? 'classic' : undefined);
  const fitting = [...usable].filter(([slot]) => !wanted || slot === wanted || slot.startsWith(`${wanted}_`));
  if (fitting.length === 1) return fitting[0][1];

  const slots = [...usable.keys()];
  const details = [
    `looked in ${player.folders.join(' and ')}`,
    ...(slots.length > 0 ? [`saves there: ${slots.join(', ')}`] : []),
  ];
  if (fitting.length > 1) {
    const problem = mode ? `several ${mode} saves` : 'no classic save, and several others';
    throw new GemtoolError('ambiguous', `${player.name} has ${problem}`, {
      details,
      hint: `--mode ${quoteForShell(fitting[0][0])}`,
    });
  }
  const ways = [
    backedUp.has(wanted ?? '') && '"gemtool save backups" to bring it back',
    slots.length > 0 && `--mode ${quoteForShell(slots[0])}`,
    'start a game and leave the board, which makes the game save it',
  ];
  throw new GemtoolError('not-found', `${player.name} has no ${wanted ? `${wanted} ` : ''}save`, {
    details: [
      ...details,
      ...(wanted === 'classic' ? ['The game deletes the Classic save at game over.'] : []),
    ],
    hint: ways.filter(Boolean).join(', or '),
  });
}
