import { award, POINTS } from './points.js';
import type { Game, Gem, Speed } from './state.js';

/** How fast gems swap, shrink and fall. */
export function gameSpeed({ speed }: Game): number {
  return 1.2 + 0.65 * speed.meter;
}

/** Counts a scoring move toward the speed bonus and Blazing Speed, and pays the bonus. */
export function rewardSpeed(game: Game, gem: Gem): void {
  const { speed } = game;
  speed.recentMoves = [...speed.recentMoves, speed.idleTicks].slice(-CHAIN.moves);
  const startsChain =
    speed.recentMoves.length === CHAIN.moves && speed.idleTicks - speed.recentMoves[0] <= CHAIN.idleTicks;
  if (speed.level === 0 && !startsChain) return;
  speed.level++;
  award(game, 'speed', POINTS.speed * (1 + paidLevel(speed)), gem);

  if (speed.level <= TOP_PAID_LEVEL || speed.blazingTicks > 0) return;
  speed.meter = Math.min(1, speed.meter + meterGain(speed));
  if (speed.meter < 1) return;
  speed.blazingTicks = BLAZING_TICKS;
  game.events.push({ type: 'blazing-speed' });
}

/** Runs once a tick. The board is idle when nothing falls, vanishes or explodes. */
export function runSpeedTimer({ speed }: Game, idle: boolean): void {
  if (speed.blazingTicks > 0 && --speed.blazingTicks === 0) speed.meter = 0;
  if (!idle) return;
  const idleFor = ++speed.idleTicks - (speed.recentMoves.at(-1) ?? 0);
  if (speed.level > 0 && idleFor > idleTicksAllowed(speed)) {
    speed.level = 0;
    speed.recentMoves = speed.recentMoves.slice(-1);
  }
  if (speed.blazingTicks === 0 && idleFor > idleTicksBeforeCooling(speed)) speed.meter *= METER_KEPT_A_TICK;
}

/** What it takes to reach level 1. */
const CHAIN = { moves: 3, idleTicks: 300 };
const TOP_PAID_LEVEL = 9;
const BLAZING_TICKS = 800;
const METER_KEPT_A_TICK = 0.993;

const paidLevel = ({ level }: Speed): number => Math.min(level, TOP_PAID_LEVEL);
const idleTicksAllowed = (speed: Speed): number => 125 + 12.5 * paidLevel(speed);
const idleTicksBeforeCooling = ({ meter }: Speed): number => 180 - 80 * meter;
const meterGain = ({ meter }: Speed): number => Math.min(0.1, 0.075 * (1.5 - meter));
