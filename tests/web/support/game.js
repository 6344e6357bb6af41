// The game in a tab. It is worked by real input, and read through its probe.

import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_MS = 60_000;

export class Game {
  constructor(page, hasTouch = false, frame = page.mainFrame()) {
    Object.assign(this, { page, hasTouch, frame });
  }

  async started() {
    await this.frame.waitForSelector('body[data-state="playing"]');

    await this.frames(3);
    return this;
  }

  async reload() {
    await this.page.reload();
    return this.started();
  }

  /** The reading so many frames on. An idle game is woken for them. */
  frames(count = 1) {
    return this.frame.evaluate(async (count) => {
      const goal = probe.reading.frame + count;
      while (probe.reading.frame < goal && document.body.dataset.state === "playing") {
        dispatchEvent(new Event("gamepadconnected"));
        await new Promise((resolve) => setTimeout(resolve, 10));
      }
      if (probe.reading.frame < goal) throw new Error(document.getElementById("cause").textContent);
      return probe.reading;
    }, count);
  }

  async until(holds) {
    for (const end = Date.now() + PATIENCE_MS; ; ) {
      const reading = await this.frames();
      if (holds(reading)) return reading;
      if (Date.now() > end) throw new Error(`${holds} never held of ${JSON.stringify(reading)}`);
    }
  }

  /** From the drawing buffer to the window. */
  async inWindow([x, y]) {
    const canvas = this.frame.locator("#game");
    const [box, width] = [await canvas.boundingBox(), await canvas.evaluate((element) => element.width)];
    return { x: box.x + (x * box.width) / width, y: box.y + (y * box.width) / width };
  }

  /** Only Chromium has them. */
  async devtools(method, parameters) {
    this.session ??= await this.page.context().newCDPSession(this.page);
    return this.session.send(method, parameters);
  }

  /** `points` are all the fingers that are then down. */
  fingers(type, points) {
    return this.devtools("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map((at, id) => ({ ...at, id })),
    });
  }

  async press(point) {
    const { x, y } = await this.inWindow(point);
    if (this.hasTouch) {
      await this.page.touchscreen.tap(x, y);
    } else {
      await this.page.mouse.move(x, y);
      await this.frames(2);
      await this.page.mouse.click(x, y);
    }
    return this.frames(4);
  }

  async swipe(from, down) {
    await this.fingers("touchStart", [from]);
    for (const share of [0.3, 0.6, 1]) {
      await this.frames(1);
      await this.fingers("touchMove", [{ x: from.x, y: from.y + down * share }]);
    }
    await sleep(300);
    await this.frames(3);
    await this.fingers("touchEnd", []);
  }

  async find(name) {
    await this.frame.evaluate((name) => {
      probe.buttons = name;
    }, name);
    return (await this.frames(2)).buttons[name];
  }

  /** Each in turn, once it shows. */
  async click(...names) {
    for (const name of names) {
      const point = (await this.find(name)) ?? (await this.until(({ buttons }) => buttons[name])).buttons[name];
      await this.press(point);
    }
    return this.frames();
  }

  async clickCell(row, column) {
    const [x, y, side] = (await this.frames()).stage;
    await this.press([x + column * side, y + row * side]);
    return this.until(({ board }) => board?.[1] !== "Cascading");
  }

  async key(key) {
    await this.page.keyboard.press(key);
    return this.frames(4);
  }

  /** The file that the button gives, saved in the folder. */
  async download(button, folder) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.click(button)]);
    const path = `${folder}/${download.suggestedFilename()}`;
    await download.saveAs(path);
    return path;
  }

  async choose(button, path) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.click(button)]);
    await chooser.setFiles(path);
  }

  drop(name, text) {
    return this.frame.evaluate(
      ([name, text]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], name));
        document.getElementById("game").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      },
      [name, text],
    );
  }

  stored(name) {
    return this.frame.evaluate((name) => localStorage.getItem(`fuseflood/${name}`), name);
  }
}
