// Tests run against the build in dist/, which is what users get.
export default {
  roots: ['test'],
  transform: {},
  testEnvironment: './test/rigs/environment.js',
  testTimeout: 60_000,
};
