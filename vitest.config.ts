import { defineConfig } from "vitest/config";

const inABrowser = {
  testTimeout: 180_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 30_000, interval: 25 } },
};

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: "unit",
          include: ["ui/**/*.test.ts"],
          setupFiles: ["tests/support/words.ts"],
        },
      },
      { test: { name: "build", include: ["tests/build/*.test.ts"], testTimeout: 120_000 } },
      { test: { name: "e2e", include: ["tests/e2e/*.test.ts"], ...inABrowser } },
      { test: { name: "layout", include: ["tests/layout/*.test.ts"], ...inABrowser } },
    ],
  },
});
