import { Chalk, type ChalkInstance, supportsColor, supportsColorStderr, type ColorInfo } from 'chalk';
import type { ColorName } from '../grid/colors.js';

/** Colours text for stdout. It does nothing off a terminal or under NO_COLOR. */
export const paint = painterFor(process.stdout, supportsColor);
export const paintStderr = painterFor(process.stderr, supportsColorStderr);

/** Sets text on a gem's colour. */
export function paintGem(color: ColorName, text: string): string {
  return GEM_STYLES[color](text);
}

// With 16 colours, as in cmd's old console, there is no orange: dark yellow stands in for it.
const GEM_STYLES: Record<ColorName, ChalkInstance> =
  paint.level >= 2
    ? {
        red: paint.bgAnsi256(160).ansi256(231),
        orange: paint.bgAnsi256(208).ansi256(16),
        yellow: paint.bgAnsi256(226).ansi256(16),
        green: paint.bgAnsi256(40).ansi256(16),
        blue: paint.bgAnsi256(27).ansi256(231),
        purple: paint.bgAnsi256(127).ansi256(231),
        white: paint.bgAnsi256(255).ansi256(16),
      }
    : {
        red: paint.bgRed.whiteBright,
        orange: paint.bgYellow.black,
        yellow: paint.bgYellowBright.black,
        green: paint.bgGreen.black,
        blue: paint.bgBlue.whiteBright,
        purple: paint.bgMagenta.whiteBright,
        white: paint.bgWhiteBright.black,
      };

function painterFor(stream: NodeJS.WriteStream, support: ColorInfo): ChalkInstance {
  return new Chalk({ level: stream.isTTY && !process.env.NO_COLOR && support ? support.level : 0 });
}
