// Findings that take a search or a second file. A check asks for them, and a write does not wait for them.
import type { Failure } from '../game/solver/find-rescue.js';
import type { Finding } from './finding.js';

export const TUTORIAL_FINDING: Finding = {
  grade: 'risk',
  rule: 'tutorial',
  cell: null,
  reason:
    'this player has not finished the tutorial, so it will run over this game and zero its score: play it first',
  evidence: 'read',
};

export function findingOfFailure(failure: Failure): Finding {
  const isProven = failure !== 'not-found';
  return {
    grade: isProven ? 'risk' : 'note',
    rule: isProven ? 'no-rescue' : 'rescue-not-found',
    cell: null,
    reason: REASONS[failure],
    evidence: 'read',
  };
}

const REASONS: Record<Failure, string> = {
  impossible: 'no way exists to defuse the bombs in time',
  'needs-luck':
    'no way exists to defuse the bombs in time with these gems: every sequence of twists was tried, and only lucky new gems could help',
  'not-found':
    'no way was found to defuse the bombs in time, but there are too many sequences of twists to try them all, so one may exist',
};
