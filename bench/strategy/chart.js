import { grouped } from '#dist/terminal/text.js';

/** Draws panels of `{ title, results }` as bars on one scale, each with its 95% interval. Ours comes last. */
export function drawChart(panels) {
  const longest = Math.max(
    ...panels.flatMap(({ results }) => results.map(({ mean, margin }) => mean + margin)),
  );
  const xOf = (score) => Math.round(BARS_LEFT + (BARS_WIDTH * score) / longest);
  const parts = [];
  let y = 0;
  for (const { title, results } of panels) {
    y += ROW + 8;
    parts.push(`<text x="16" y="${y}" font-weight="bold">${title}</text>`);
    for (const result of results) {
      y += ROW;
      parts.push(...drawBar(result, y, xOf, result === results.at(-1) ? OURS : BASELINE));
    }
    y += 8;
  }
  const size = `width="${WIDTH}" height="${y + 12}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="sans-serif" font-size="14" fill="${INK}" role="img">
  <title>Mean score of each policy, with 95% intervals</title>
  <rect ${size} rx="6" fill="#fff"/>
  ${parts.join('\n  ')}
</svg>
`;
}

const WIDTH = 720;
const BARS_LEFT = 100;
const BARS_WIDTH = 520;
const ROW = 24;
const INK = '#1f2328';
const OURS = '#1f6feb';
const BASELINE = '#aab2bd';

function drawBar({ name, mean, margin }, y, xOf, color) {
  const [low, high] = [xOf(mean - margin), xOf(mean + margin)];
  return [
    `<text x="${BARS_LEFT - 10}" y="${y}" text-anchor="end">${name}</text>`,
    `<rect x="${BARS_LEFT}" y="${y - 14}" width="${xOf(mean) - BARS_LEFT}" height="18" fill="${color}"/>`,
    `<path d="M${low} ${y - 9}v8m0 -4H${high}m0 -4v8" fill="none" stroke="${INK}"/>`,
    `<text x="${high + 8}" y="${y}">${grouped(Math.round(mean / 1000) * 1000)}</text>`,
  ];
}
