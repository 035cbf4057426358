import { describeAlike, groupFindings } from '../../twist/check/describe.js';
import type { Finding } from '../../twist/check/finding.js';
import { paint } from '../paint.js';
import { counted } from '../text.js';

/** Each rule once, with the cells that break it. */
export function drawFindings(findings: readonly Finding[]): string[] {
  if (findings.length === 0) return ['Nothing wrong was found.'];
  const count = (grade: string): number => findings.filter((finding) => finding.grade === grade).length;
  return [
    ...groupFindings(findings, 'rule').flatMap(drawRule),
    '',
    `${counted(count('crash'), 'crash', 'crashes')}, ${counted(count('risk'), 'risk')}, ${counted(count('note'), 'note')}.`,
  ];
}

const STYLES = { crash: paint.redBright, risk: paint.yellow, note: paint.cyan };

function drawRule(findings: Finding[]): string[] {
  const [{ grade, rule, evidence }] = findings;
  return [
    `${STYLES[grade](grade.padEnd(5))}  ${paint.bold(rule)} (evidence: ${evidence})`,
    ...groupFindings(findings, 'reason').map((alike) => `       ${describeAlike(alike)}`),
  ];
}
