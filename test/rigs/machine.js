import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { scratchFolder } from './cli.js';

/** A fake machine: a home, Windows' folders, and the variables that point at them. */
export function fakeMachine() {
  const root = scratchFolder();
  const at = (...names) => path.join(root, ...names);
  const write = (name, content = '') => {
    mkdirSync(path.dirname(at(name)), { recursive: true });
    writeFileSync(at(name), content, { mode: 0o755 });
    return at(name);
  };
  const folder = (name) => {
    mkdirSync(at(name), { recursive: true });
    return at(name);
  };
  return {
    at,
    write,
    folder,
    copy: (source, name) => {
      cpSync(source, at(name), { recursive: true });
      return at(name);
    },
    /** Makes a data folder whose one player has a save. */
    played: (name) => {
      write(`${name}/users/Ann/savegame_classic.dat`);
      return at(name);
    },
    env: {
      HOME: at('home'),
      ProgramData: at('ProgramData'),
      LOCALAPPDATA: at('Local'),
      'ProgramFiles(x86)': at('Programs'),
      // A prefix of its own keeps this machine's stand-in games from tripping the guard in other tests.
      WINEPREFIX: folder('prefix'),
      PATH: [at('bin'), process.env.PATH].join(path.delimiter),
    },
  };
}

const GAME = 'Bejeweled Twist/BejeweledTwist.exe';

/** Where things are on a fake machine. */
export const PLACES = {
  retailData: 'ProgramData/PopCap Games/BejeweledTwist',
  steamData: 'ProgramData/Steam/BejeweledTwist',
  eaData: 'Local/PopCap Games/BejeweledTwist',
  wineData: 'prefix/drive_c/ProgramData/PopCap Games/BejeweledTwist',
  retailGame: `Programs/PopCap Games/${GAME}`,
  eaGame: `Programs/EA Games/${GAME}`,
  wineGame: `prefix/drive_c/Program Files (x86)/PopCap Games/${GAME}`,
  windowsSteam: 'Programs/Steam',
  linuxSteam: 'home/.local/share/Steam',
  steamGame: (library) => `${library}/steamapps/common/${GAME}`,
  protonPrefix: (library) => `${library}/steamapps/compatdata/3560/pfx`,
  protonData: (library) => `${PLACES.protonPrefix(library)}/drive_c/ProgramData/Steam/BejeweledTwist`,
};

/** Steam's list of libraries, in the shape it has had since June 2021, or the one before. */
export function libraryList(shape, libraries) {
  const quoted = libraries.map((library) => `"${library.replaceAll('\\', '\\\\')}"`);
  const block = (library, index) =>
    `\t"${index}"\n\t{\n\t\t"path"\t\t${library}\n\t\t"label"\t\t""\n\t\t"apps"\n\t\t{\n\t\t\t"3560"\t\t"1"\n\t\t}\n\t}`;
  const lines =
    shape === 'old'
      ? [
          '"LibraryFolders"',
          '{',
          '\t"TimeNextStatsReport"\t\t"1600000000"',
          ...quoted.map((library, index) => `\t"${index + 1}"\t\t${library}`),
        ]
      : ['"libraryfolders"', '{', '\t"contentstatsid"\t\t"-123"', ...quoted.map(block)];
  return [...lines, '}', ''].join('\n');
}

/** Polls until `look` gives something. */
export async function eventually(look) {
  const deadline = Date.now() + 30_000;
  for (;;) {
    const found = look();
    if (found) return found;
    if (Date.now() > deadline) throw new Error(`never came true: ${look}`);
    await new Promise((resolve) => setTimeout(resolve, 25));
  }
}
