// What the page uses of wasm-bindgen's output.

/** Runs Rust's `main`, which returns once the game is started. */
export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;

export class RunningTask {
  constructor(kind: string, input: string);
  /** A few milliseconds of work, and a report if there is one. */
  step(): string | undefined;
  isDone(): boolean;
  free(): void;
}
