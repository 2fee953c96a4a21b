/** How the browser tests and the benchmark start Chromium. With no CHROMIUM set, it is Playwright's own. */
export const launchOptions = {
  executablePath: process.env.CHROMIUM || undefined,
  args: ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"],
};

export const TABLET = { width: 1180, height: 820 };
