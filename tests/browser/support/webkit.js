// Real WebKit, Safari's engine, over plain WebDriver. Each one has a screen, a driver and storage of its own.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";
import { TABLET } from "../../../scripts/lib/browser.js";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export class WebKit {
  async start() {
    const screen = spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1000x24"], { stdio: ["ignore", "pipe", "ignore"] });
    this.programs = [screen];
    const [[display], port] = await Promise.all([once(screen.stdout, "data"), freePort()]);
    // The virtual screen has no graphics card.
    const env = { ...process.env, DISPLAY: `:${String(display).trim()}`, WEBKIT_DISABLE_COMPOSITING_MODE: "1", NO_AT_BRIDGE: "1" };
    this.programs.push(spawn(process.env.WEBKIT, [`--port=${port}`], { env, stdio: "ignore" }));
    this.address = `http://127.0.0.1:${port}`;
    await expect(() => this.ask("GET", "/status")).toPass({ timeout: 30_000 });
    this.address += `/session/${(await this.ask("POST", "/session", { capabilities: {} })).sessionId}`;
    await this.ask("POST", "/timeouts", { implicit: 30_000 });
    await this.ask("POST", "/window/rect", TABLET);
  }

  async stop() {
    await this.ask("DELETE", "").catch(() => {});
    this.programs.forEach((program) => program.kill());
  }

  async ask(method, path, body) {
    const { value } = await (await fetch(this.address + path, { method, body: body && JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }

  open(url) {
    return this.ask("POST", "/url", { url });
  }

  reload() {
    return this.ask("POST", "/refresh", {});
  }

  evaluate(work, ...args) {
    return this.ask("POST", "/execute/sync", { script: `return (${work})(...arguments)`, args });
  }

  /** Waits for the element. */
  find(xpath) {
    return this.ask("POST", "/element", { using: "xpath", value: xpath });
  }

  click(element) {
    return this.ask("POST", `/element/${Object.values(element)[0]}/click`, {});
  }

  async tap(words) {
    await this.click(await this.find(`//*[self::a or self::button][starts-with(normalize-space(), "${words}")]`));
  }

  async type(xpath, text) {
    await this.ask("POST", `/element/${Object.values(await this.find(xpath))[0]}/value`, { text });
  }

  /** Gives the name and the first bytes of the file that a tap makes. WebDriver cannot see a download itself. */
  async download(words) {
    await this.evaluate(() => {
      window.saved = null;
      URL.createObjectURL = (file) => {
        file.slice(0, 2).text().then((start) => (window.saved = { name: file.name, start, size: file.size }));
        return "";
      };
      HTMLAnchorElement.prototype.click = () => {};
    });
    await this.tap(words);
    await expect.poll(() => this.evaluate(() => window.saved), { timeout: 60_000 }).not.toBeNull();
    return this.evaluate(() => window.saved);
  }

  words(selector) {
    return this.evaluate((selector) => document.querySelector(selector)?.textContent ?? "", selector);
  }

  async expectWords(selector, words) {
    await expect.poll(() => this.words(selector), { timeout: 60_000 }).toContain(words);
  }
}
