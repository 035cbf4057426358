import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { grouped } from '#dist/terminal/text.js';
import { findProgram } from '../../test/rigs/needs.js';
import { startXvfb } from '../../test/rigs/xvfb.js';
import { playInBoth } from './agreement.js';
import { livePolicy, turnPolicy } from './policies.js';
import { startProgress } from './progress.js';
import { judge } from './scores.js';
import { playTimedGame } from './timed-game.js';
import { playTurnGame } from './turn-game.js';

export function checkAgreement() {
  const advance = startProgress('the fast core against the rules engine', POSITIONS);
  const differing = [];
  for (let seed = 0; seed < POSITIONS; seed++) {
    if (!playInBoth(seed).agree) differing.push(seed);
    advance();
  }
  const first = differing.length > 0 ? `, first at seed ${differing[0]}` : '';
  judge(
    `the core and the engine differ on ${differing.length} of ${grouped(POSITIONS)} positions${first}`,
    !first,
  );
}

/** Games and grabs take turns, so that a busy machine slows both. */
export async function timeDecisions() {
  const server = findProgram('Xvfb') && (await startXvfb());
  const times = { rankMoves: [], pickMoves: [], grab: [] };
  for (let seed = 1; seed <= TIMED_GAMES; seed++) {
    playTurnGame(seed, timed(turnPolicy(), times.rankMoves));
    playTimedGame(seed, timed(livePolicy(), times.pickMoves));
    if (server && seed % GAMES_BETWEEN_GRABS === 0) times.grab.push(...timeGrabs(server.display));
  }
  await server?.stop();
  const grab = server ? percentile(times.grab, 50) : undefined;
  console.log(
    server ? `A 1920×1080 grab by nut-js takes ${grab.toFixed(1)} ms` : 'Install Xvfb to compare with a grab',
  );
  for (const name of ['rankMoves', 'pickMoves']) {
    const [median, slow] = [50, 99].map((rank) => percentile(times[name], rank));
    const line = `${name}: median ${median.toFixed(2)} ms, 99th percentile ${slow.toFixed(2)} ms`;
    if (server)
      judge(`${line}; the median is ${(median / grab).toFixed(2)} of a grab (limit 0.5)`, median <= grab / 2);
    else console.log(line);
  }
}

/** Half of the games are timed. The rest are turn by turn, at a small effort to keep this short. */
export function checkMemory() {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  const advance = startProgress('memory', MEMORY_GAMES);
  const megabytes = [];
  for (let seed = 1; seed <= MEMORY_GAMES; seed++) {
    if (seed % 2 === 0) playTurnGame(seed, turnPolicy(SMALL_EFFORT));
    else playTimedGame(seed, livePolicy());
    advance();
    if (seed !== WARM_UP_GAMES && seed !== MEMORY_GAMES) continue;
    collect();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    megabytes.push((heapUsed + arrayBuffers) / 2 ** 20);
  }
  const [early, late] = megabytes;
  judge(
    `memory: ${early.toFixed(1)} MB after ${WARM_UP_GAMES} games, ${late.toFixed(1)} MB after ${grouped(MEMORY_GAMES)}`,
    late < early + 1,
  );
}

const POSITIONS = 100_000;
const TIMED_GAMES = 20;
const GAMES_BETWEEN_GRABS = 4;
const MEMORY_GAMES = 1000;
const WARM_UP_GAMES = 100;
const SMALL_EFFORT = 400;

function timeGrabs(display) {
  const script = fileURLToPath(new URL('time-grabs.js', import.meta.url));
  return JSON.parse(execFileSync(process.execPath, [script], { env: { ...process.env, DISPLAY: display } }));
}

/** Counts only the looks that led to a move: the others are far quicker. */
function timed(policy, times) {
  return (board, situation) => {
    const start = performance.now();
    const moves = policy(board, situation);
    if (moves.length > 0) times.push(performance.now() - start);
    return moves;
  };
}

function percentile(values, rank) {
  return values.toSorted((one, other) => one - other)[Math.floor((values.length * rank) / 100)];
}
