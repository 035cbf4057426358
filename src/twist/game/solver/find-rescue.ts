import { findSpent, type Position } from '../position.js';
import { type NamedTwist, nameTwist } from '../twists.js';
import { FastEngine } from './fast-engine.js';
import { cellAt, pack, wallsOf } from './packed.js';
import { type Path, stagesOf } from './path.js';
import { isSure, isThreatened, type Rescues, searchRescues } from './rescue.js';

/**
 * `impossible`: nothing can help. `needs-luck`: every sequence of twists was tried and fails, but some match,
 * and their new gems might help. `not-found`: the search could not try them all.
 */
export type Failure = 'impossible' | 'needs-luck' | 'not-found';

export interface Rescue {
  verdict: 'found' | Failure;
  /** None unless one was found. */
  twists: NamedTwist[];
}

/** Looks for twists that defuse every bomb with nothing going off. Null if there is no bomb. */
export function findRescue(position: Position): Rescue | null {
  const start = pack(position);
  if (!isThreatened(start, Infinity, -Infinity)) return null;
  if (findSpent(position.gems)) return { verdict: 'impossible', twists: [] };
  const engine = new FastEngine(wallsOf(position));
  // The widest try is the one that can go through all of four twists.
  const widths = [30, 2500, ...(isThreatened(start, 4, -Infinity) ? [40_000] : [])];
  const goal = { bombsFor: Infinity, doomFor: -Infinity, mostTwists: MOST_TWISTS, widths, needsSure: false };
  const rescues = searchRescues(engine, start, goal);
  const path = rescues.paths.find(isSure) ?? rescues.paths.at(0);
  return path
    ? { verdict: 'found', twists: twistsOf(engine, path) }
    : { verdict: describeFailure(rescues), twists: [] };
}

export function describeFailure({ isExhaustive, drawsGems }: Rescues): Failure {
  return !isExhaustive ? 'not-found' : drawsGems ? 'needs-luck' : 'impossible';
}

export function twistsOf({ walls }: FastEngine, path: Path): NamedTwist[] {
  return stagesOf(path).map(({ twist }) => nameTwist(cellAt(walls, twist)));
}

const MOST_TWISTS = 40;
