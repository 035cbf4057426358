import type { ChildProcess } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdtemp, readFile, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import open, { type App } from 'open';
import { GemtoolError, messageOf } from '../../errors.js';
import type { PracticeSettings } from './settings.js';

/** Opens the practice game in the user's browser, and gives the page's path. */
export async function openPractice(settings: PracticeSettings): Promise<string> {
  let page = PAGE;
  try {
    if (Object.values(settings).some((value) => value !== undefined)) page = await copyWith(settings);
    await watchOpener(await open(pathToFileURL(page).href, { app: chosenBrowser() }));
    return page;
  } catch (cause) {
    throw new GemtoolError('launch-failed', `the practice game did not open: ${messageOf(cause)}`, {
      hint: `open ${page} in a browser, then run: gemtool blitz`,
      cause,
    });
  }
}

const PAGE = fileURLToPath(new URL('practice.html', import.meta.url));

/** The opener may be the browser itself, and run for hours. So only an early failure counts. */
function watchOpener(opener: ChildProcess): Promise<void> {
  return new Promise((resolve, reject) => {
    setTimeout(resolve, EARLY_FAILURE_MS);
    opener.on('error', reject);
    opener.on('exit', (code) =>
      code ? reject(new Error(`the browser's opener exited with ${code}`)) : resolve(),
    );
  });
}

const EARLY_FAILURE_MS = 1500;

/** BROWSER holds a program's path, or a command line. The desktop's own opener ignores it for a file. */
function chosenBrowser(): App | undefined {
  const command = process.env.BROWSER?.trim();
  if (!command) return undefined;
  const [name, ...words] = existsSync(command) ? [command] : command.split(/\s+/);
  return { name, arguments: words.filter((word) => word !== '%s') };
}

// Windows and macOS drop the query of a file's address, so the settings go into a copy of the page.
async function copyWith({ seed, cell }: PracticeSettings): Promise<string> {
  const copy = path.join(await mkdtemp(path.join(tmpdir(), 'gemtool-')), path.basename(PAGE));
  const html = await readFile(PAGE, 'utf8');
  await writeFile(copy, html.replace('<body', `<body data-seed="${seed ?? ''}" data-cell="${cell ?? ''}"`));
  return copy;
}
