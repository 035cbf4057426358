import { readFileSync, readlinkSync } from 'node:fs';
import { PROGRAM_NAME } from './edition.js';
import { isSameName, listNames } from './files.js';

export interface GameProcess {
  pid: number;
  name: string;
  /** The Wine prefix that it runs in, where it says so. */
  prefix?: string;
}

/** The processes of Twist. Undefined means that this machine does not let us see any process. */
export async function findGameProcesses(): Promise<GameProcess[] | undefined> {
  if (process.platform !== 'win32') return findInProc();
  const { askWindows } = await import('./windows-tool.js');
  return findInTaskList((args) => askWindows('tasklist', args));
}

/** Asks Windows' `tasklist`, which gives no paths. So the inner program is told by its window's title. */
export async function findInTaskList(
  askTaskList: (args: string[]) => Promise<string>,
): Promise<GameProcess[] | undefined> {
  const list = async (...args: string[]): Promise<string[][]> =>
    parseCsv(await askTaskList(['/fo', 'csv', '/nh', ...args]));
  const tasks = await list();
  if (tasks.length === 0) return undefined;
  // Titles are slow to list, so they are asked for only when they matter.
  const hasInner = tasks.some(([name]) => isSameName(name, INNER_NAME));
  const titled = hasInner ? await list('/v', '/fi', `imagename eq ${INNER_NAME}`) : [];
  return [
    ...tasks.filter(([name]) => isSameName(name, PROGRAM_NAME)),
    ...titled.filter((fields) => NAMES_TWIST.test(fields[fields.length - 1])),
  ].map(([name, pid]) => ({ pid: Number(pid), name }));
}

// The wrapper starts this program. Other PopCap games use the same name, so the name alone proves nothing.
const INNER_NAME = 'popcapgame1.exe';
const NAMES_TWIST = /bejeweled\W*twist/i;
// Linux keeps this much of a process's name.
const COMM_LENGTH = 15;

// A line with no quoted field is a notice, in the user's language.
function parseCsv(text: string): string[][] {
  return text
    .split('\n')
    .filter((line) => line.startsWith('"'))
    .map((line) => line.trim().slice(1, -1).split('","'));
}

function findInProc(): GameProcess[] | undefined {
  const pids = listNames('/proc').filter((name) => /^\d+$/.test(name));
  return pids.length === 0 ? undefined : pids.flatMap((pid) => inspectProcess(pid) ?? []);
}

function inspectProcess(pid: string): GameProcess | undefined {
  const read = (name: string): string => readOrNothing(() => readFileSync(`/proc/${pid}/${name}`, 'utf8'));
  const commandLine = read('cmdline');
  // A process that has ended but is not yet collected has no command line.
  if (commandLine === '') return undefined;
  const ownNames = [read('comm').trim(), commandLine.split('\0')[0].replace(/.*[\\/]/, '')];
  const name = [PROGRAM_NAME, INNER_NAME].find((known) =>
    ownNames.some((own) => isSameName(own, known) || isSameName(own, known.slice(0, COMM_LENGTH))),
  );
  if (name === undefined) return undefined;
  const folder = readOrNothing(() => readlinkSync(`/proc/${pid}/cwd`));
  if (name === INNER_NAME && !NAMES_TWIST.test(`${commandLine} ${folder}`)) return undefined;
  return { pid: Number(pid), name, prefix: /(?:^|\0)WINEPREFIX=([^\0]+)/.exec(read('environ'))?.[1] };
}

// A process can end while we look at it, or belong to someone else.
function readOrNothing(read: () => string): string {
  try {
    return read();
  } catch {
    return '';
  }
}
