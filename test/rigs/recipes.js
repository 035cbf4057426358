import { copyFileSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { describeWith, ROOT, SHARED } from './needs.js';

/**
 * Tests every block of docs/recipes.md that is for this shell. `prepare` resets the saves and gives a working folder.
 * `run` runs a block there and gives its stdout, and must fail if a command does.
 */
export function describeRecipes(shell, { prepare, run }) {
  for (const { title, language, script } of readRecipes()) {
    if (language !== 'shell' && language !== shell) continue;
    const needsPicture = script.includes('shot.png');
    describeWith(...(needsPicture ? ['shared'] : []))(title, () => {
      test('runs as written', async () => {
        const folder = prepare();
        if (needsPicture)
          copyFileSync(path.join(SHARED, 'screens/blitz-01.png'), path.join(folder, 'shot.png'));
        expect(await run(script, folder, language)).toMatch(OUTCOMES[title]);
      });
    });
  }
}

// A new recipe fails until it has a line here.
const OUTCOMES = {
  'Rig the coming gems, then play': /2496 bytes.*Written.*Started .*-widescreen -skipmenu/s,
  'Rescue a Classic game from a bomb': /Best plan.*g4\b.*bomb.*Written.*-> 11.*Written/s,
  'Set a puzzle': /can be defused in time.*Written to .*puzzle\.png.*now: classic, level 1,.*Written/s,
  'Keep a checkpoint': /named "checkpoint".*Ran Bejeweled Twist/s,
  'Design a board': /savegame_zen\.dat.*supernova.*Written/s,
  'Try an edit and take it back': /(h1: Y -> R\+flame.*){2}h1: R\+flame -> Y/s,
  'Race a friend': /now: classic, level 10,.*Seed 42.*Written/s,
  'Record a demo and replay it': /Ran .*-record "?-demofile="?best run\.dmo".*Started .*-play /s,
  'Ask the bot about a screenshot': /[a-h][1-8]\W+[a-h][1-8]/,
  'Stop a script when an edit fails': /-> 1000000.*Started/s,
  'Move every player to another folder': /named "moving".*new home.*add +users\.dat.*Written/s,
  'Open Blitz and Challenge': /Written.*challenge +yes.*blitz +yes/s,
  'Check every save': /savegame_classic.*savegame_zen.*Zo__2/s,
};

function readRecipes() {
  const sections = readFileSync(path.join(ROOT, 'docs/recipes.md'), 'utf8').split(/^## /m);
  return sections.flatMap((section) =>
    [...section.matchAll(/^```(\w*)\n(.*?)^```/gms)].map(([, language, script]) => {
      if (!['shell', 'bat', 'powershell'].includes(language)) throw new Error(`no shell runs "${script}"`);
      return { title: section.split('\n')[0], language, script };
    }),
  );
}
