import type { Finding } from '../../twist/rules/finding.js';
import { paint } from '../paint.js';
import { counted } from '../text.js';

export function drawFindings(findings: readonly Finding[]): string[] {
  if (findings.length === 0) return ['Nothing wrong was found.'];
  const count = (grade: string): number => findings.filter((finding) => finding.grade === grade).length;
  return [
    ...findings.map(
      (finding) => `${STYLES[finding.grade](finding.grade.padEnd(5))}  ${describeFinding(finding)}`,
    ),
    '',
    `${counted(count('crash'), 'crash', 'crashes')}, ${counted(count('risk'), 'risk')}, ${counted(count('note'), 'note')}.`,
  ];
}

/** One line for each reason, naming together the cells that share it. */
export function describeFindings(findings: readonly Finding[]): string[] {
  return [...new Set(findings.map(({ reason }) => reason))].map((reason) => {
    const alike = findings.filter((finding) => finding.reason === reason);
    return describeFinding({ ...alike[0], cell: alike.flatMap(({ cell }) => cell ?? []).join(' ') });
  });
}

const STYLES = { crash: paint.redBright, risk: paint.yellow, note: paint.cyan };

function describeFinding({ cell, reason, evidence }: Finding): string {
  return `${cell ? `${cell}: ` : ''}${reason} (evidence: ${evidence})`;
}
