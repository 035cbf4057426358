import { runInContext } from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';

const HOT_GLOBALS = ['Math', 'Number', 'Float32Array', 'Float64Array', 'Int32Array', 'Uint8Array'];

/**
 * In Jest's sandbox each read of a global goes through a slow hook, which makes pixel loops thirty times
 * slower. A constant of the same name at the top of the sandbox is found first.
 */
export default class QuickEnvironment extends TestEnvironment {
  async setup() {
    await super.setup();
    const names = HOT_GLOBALS.join();
    runInContext(`const { ${names} } = globalThis;`, this.getVmContext());
  }
}
