import { readdirSync, realpathSync, statSync, type Stats } from 'node:fs';
import path from 'node:path';

// A search crosses folders that are absent, locked or on an unplugged drive. None of that is an error.

export function isFile(file: string): boolean {
  return statOf(file)?.isFile() ?? false;
}

export function isFolder(folder: string): boolean {
  return statOf(folder)?.isDirectory() ?? false;
}

export function listNames(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

/** Joins Windows names to a folder. Linux tells letter cases apart, so each name takes the case on disk. */
export function joinAnyCase(folder: string, ...names: string[]): string {
  return names.reduce((parent, name) => {
    if (process.platform === 'win32' || statOf(path.join(parent, name))) return path.join(parent, name);
    return path.join(parent, listNames(parent).find((other) => isSameName(other, name)) ?? name);
  }, folder);
}

export function isSameName(one: string, other: string): boolean {
  return one.toLowerCase() === other.toLowerCase();
}

export function isSamePath(one: string, other: string): boolean {
  return path.relative(realPath(one), realPath(other)) === '';
}

export function isInside(folder: string, target: string): boolean {
  const way = path.relative(realPath(folder), realPath(target));
  return way.split(path.sep)[0] !== '..' && !path.isAbsolute(way);
}

/** Drops each path that leads to the same place as an earlier one. */
export function distinctPaths(paths: readonly string[]): string[] {
  return paths.filter((one, index) => paths.findIndex((other) => isSamePath(one, other)) === index);
}

function realPath(target: string): string {
  try {
    return realpathSync.native(target);
  } catch {
    const parent = path.dirname(target);
    return parent === target ? target : path.join(realPath(parent), path.basename(target));
  }
}

function statOf(target: string): Stats | undefined {
  try {
    return statSync(target, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}
