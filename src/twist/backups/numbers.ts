// An id must never come to mean another backup, so a deleted one leaves its number taken.
import path from 'node:path';
import { claimName } from '../../files/durable.js';
import { readFolder } from '../../files/read-file.js';
import { storing } from './store.js';

export function nextNumber(folder: string): number {
  return (
    readFolder(folder).reduce((last, name) => Math.max(last, Number(/^(\d+)\./.exec(name)?.[1] ?? 0)), 0) + 1
  );
}

export function retireNumber(folder: string, number: number): void {
  storing(() => claimName(path.join(folder, `${number}.deleted`)));
}

/** It starts with its folder's key, so an id names one backup or snapshot among all. */
export function backupId({ key }: { key: string }, { number }: { number: number }): string {
  return `${key.slice(0, 6)}-${number}`;
}

export const BACKUP_ID = /^[\da-f]{6}-\d+$/i;
