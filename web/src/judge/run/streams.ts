// As much of Node's standard input as solutions use. Its events all come once the script has run.

import { onlyThese, Unsupported } from "./unsupported";

type Listener = (...values: unknown[]) => void;

/** Like a `Buffer`, it turns into its text. */
export class Bytes extends Uint8Array {
  override toString(_encoding?: string, start?: number, end?: number): string {
    return new TextDecoder().decode(this.subarray(start, end));
  }
}

class Emitter {
  readonly listeners: [string, Listener][] = [];

  on(event: string, listener: Listener): this {
    if (event === "readable") throw new Unsupported('this page has no event "readable"');
    this.listeners.push([event, listener]);
    return this;
  }

  once(event: string, listener: Listener): this {
    const entry: [string, Listener] = [
      event,
      (...values) => {
        entry[0] = "";
        listener(...values);
      },
    ];
    this.listeners.push(entry);
    return this;
  }

  emit(event: string, ...values: unknown[]): void {
    for (const [, listener] of this.listeners.filter(([own]) => own === event)) listener.apply(this, values);
  }

  [Symbol.asyncIterator](): never {
    throw new Unsupported("this page cannot run a program that awaits its input");
  }
}

class Lines extends Emitter {
  isClosed = false;
  asked: Listener | null = null;

  question(_prompt: string, listener: Listener): void {
    this.asked = listener;
  }

  close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.emit("close");
  }
}

export class Input extends Emitter {
  readonly fd = 0;
  readonly readers: Lines[] = [];

  constructor(readonly text: string) {
    super();
  }

  setEncoding = () => this;
  resume = () => this;
  pause = () => this;

  createInterface = (): Lines => {
    const reader = new Lines();
    this.readers.push(reader);
    return onlyThese("readline", reader);
  };

  deliver(): void {
    for (const reader of this.readers) {
      for (const line of this.text.replace(/\n$/, "").split("\n")) {
        const { asked } = reader;
        reader.asked = null;
        if (asked) asked(line);
        else reader.emit("line", line);
      }
      reader.close();
    }
    this.emit("data", this.text);
    this.emit("end");
    this.emit("close");
  }
}
