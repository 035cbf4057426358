import type { GemtoolError, Remedy } from '../errors.js';

/** An error's next step, as a command or an option where it has one. */
export function wordHint({ hint, remedy }: GemtoolError): string | undefined {
  if (!remedy) return hint;
  if (remedy.kind === 'patch-bytes') return `gemtool save patch --offset ${remedy.offset} --hex ...`;
  if (remedy.kind === 'restore-backup')
    return `its newest sound backup: gemtool save restore --backup ${remedy.id}`;
  return WORDS[remedy.kind];
}

const WORDS: Record<Exclude<Remedy['kind'], 'patch-bytes' | 'restore-backup'>, string> = {
  'name-a-save': 'a file named like savegame_classic.dat; "gemtool save list" shows yours',
  'find-earlier-copy':
    '"gemtool save backups" for an earlier copy, or "gemtool save dump --hex" to see what is left',
  'back-up-player':
    '"gemtool save backup --all" before you start the game, which deletes a player whose profile does not load',
  'list-fields': '"gemtool save dump --fields" for the names and offsets',
  'edit-board-instead': 'set-gem, import and patch, which need only the board and the generator',
  'edit-cells-instead': 'another field; "gemtool save set-gem" fills and empties cells',
  'give-color': 'add one, such as --color red',
  'see-board-file':
    'one row a line, with cells such as R, G+flame, B+bomb:7, -+coal or a dot; "gemtool save export" shows one',
  'force-edit': 'another value, or --force to write it anyway',
  'force-undo': 'add --force; the newer save is then backed up first',
  'force-restore':
    'an earlier snapshot, the other players by name, or --force to bring the saves and not list the player',
  'rig-generator': 'gemtool save patch with --fill-next, --seed or --next-color',
};
