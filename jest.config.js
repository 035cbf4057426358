// Tests run against the build in dist/, which is what users get.
export default {
  roots: ['test'],
  transform: {},
  testEnvironment: './test/rigs/environment.js',
  // Jest 30 wraps the setters of objects left on the global, and in a long run they recurse until the stack ends.
  testEnvironmentOptions: { globalsCleanup: 'off' },
  // Some tests start a stand-in for Twist, which the bot in another would see and refuse to play beside.
  maxWorkers: 1,
  testTimeout: 60_000,
};
