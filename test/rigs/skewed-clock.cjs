// Preloaded into gemtool to put its clock CLOCK_SKEW seconds off.
const skew = 1000 * Number(process.env.CLOCK_SKEW);
globalThis.Date = class extends Date {
  constructor(...args) {
    super(...(args.length > 0 ? args : [Date.now()]));
  }

  static now() {
    return super.now() + skew;
  }
};
