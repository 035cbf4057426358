/** A `crash` stops or hangs the game, or loses the save. A `risk` may spoil the game. A `note` is harmless. */
export type Grade = 'crash' | 'risk' | 'note';

/**
 * `confirmed`: two public sources agree. `read`: from one reconstruction of the game's code.
 * `reported`: from a player's or modder's notes. `assumed`: our own inference.
 */
export type Evidence = 'confirmed' | 'read' | 'reported' | 'assumed';

export interface Finding {
  grade: Grade;
  /** A stable name for scripts. */
  rule: string;
  cell: string | null;
  reason: string;
  evidence: Evidence;
}

export interface Rule<Subject> extends Pick<Finding, 'grade' | 'rule' | 'evidence'> {
  /** Gives the reason, where the rule applies. */
  test: (subject: Subject) => string | false;
}

export function applyRules<Subject>(
  rules: readonly Rule<Subject>[],
  subject: Subject,
  cell: string | null,
): Finding[] {
  const findings: Finding[] = [];
  for (const { grade, rule, evidence, test } of rules) {
    const reason = test(subject);
    if (reason) findings.push({ grade, rule, cell, reason, evidence });
  }
  return findings;
}
