// A player has one save for each slot: a mode's name, or challenge_<name>.
import { MODES } from './save-layout.js';

export function slotOfFileName(fileName: string): string | undefined {
  const slot = /^savegame_(.+)\.dat$/i.exec(fileName)?.[1].toLowerCase();
  return slot && modeOfSlot(slot) ? slot : undefined;
}

export function fileNameOfSlot(slot: string): string {
  return `savegame_${slot}.dat`;
}

export function modeOfSlot(slot: string): string | undefined {
  return slot.startsWith('challenge_') ? 'challenge' : MODES.find((mode) => mode === slot);
}
