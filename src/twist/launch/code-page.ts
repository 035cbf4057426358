import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { readRegistryText } from '../install/registry.js';

/** The ANSI code page of Windows, or of a Wine prefix. Where it cannot be read, the Western one. */
export async function readCodePage(prefix?: string): Promise<number> {
  const text =
    prefix === undefined ? await readRegistryText(CODE_PAGE_KEY, 'ACP') : await readWineCodePage(prefix);
  return Number(text) || WESTERN;
}

/** The first character that the code page lacks. */
export function findLostCharacter(text: string, codePage: number): string | undefined {
  if (codePage === UTF_8) return undefined;
  const repertoire = listRepertoire(codePage);
  return [...text].find((character) => character === '\ufffd' || !repertoire.includes(character));
}

const CODE_PAGE_KEY = 'HKLM\\SYSTEM\\CurrentControlSet\\Control\\Nls\\CodePage';
const WESTERN = 1252;
const UTF_8 = 65001;
const DOUBLE_BYTE_NAMES: Record<number, string> = {
  932: 'shift_jis',
  936: 'gbk',
  949: 'euc-kr',
  950: 'big5',
};

async function readWineCodePage(prefix: string): Promise<string | undefined> {
  const registry = await readFile(path.join(prefix, 'system.reg'), 'utf8').catch(() => '');
  return /^"ACP"="(\d+)"/m.exec(registry)?.[1];
}

// Node can only decode these code pages, so we decode every pair of bytes and see what comes out.
function listRepertoire(codePage: number): string {
  const space = 0x20;
  const pairs = Array.from({ length: 0x10000 }, (_, pair) => [pair >> 8, pair & 0xff, space]);
  const decoder = new TextDecoder(DOUBLE_BYTE_NAMES[codePage] ?? `windows-${codePage}`);
  // Some versions of Node read 1252 as Latin-1 unless they stream.
  return decoder.decode(Uint8Array.from(pairs.flat()), { stream: true });
}
