// Tests run against the build in dist/, which is what users get.

/** These need another program or the network, or take long. The rest are `npm test`. */
const SLOW = ['blitz/live/', 'package/', 'windows/'].map((name) => `<rootDir>/test/${name}`);

const shared = {
  roots: ['test'],
  transform: {},
  testEnvironment: './test/rigs/environment.js',
  // Jest 30 wraps the setters of objects left on the global, and in a long run they recurse until the stack ends.
  testEnvironmentOptions: { globalsCleanup: 'off' },
};

export default {
  projects: [
    { ...shared, displayName: 'quick', testPathIgnorePatterns: SLOW },
    {
      ...shared,
      displayName: 'slow',
      testRegex: SLOW.map((start) => `${start.replace('<rootDir>', '')}.*test\\.js$`),
    },
  ],
  // Some tests start a stand-in for Twist, which the bot in another would see and refuse to play beside.
  maxWorkers: 1,
  testTimeout: 60_000,
};
