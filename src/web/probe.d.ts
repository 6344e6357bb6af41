// What the page shows to tests when its address has `?probe`.

type Point = [x: number, y: number];
type Cell = [row: number, column: number];

/** As in src/app/probe.rs. Places are in pixels of the drawing buffer. */
interface Reading {
  frame: number;
  screen: string;
  stage: [x: number, y: number, side: number];
  phase: "Live" | { Countdown: unknown } | { Over: unknown } | null;
  paused: boolean;
  players: (Cell | null)[];
  bombs: Cell[];
  board: [text: string, status: "Ready" | "Cascading" | "Won" | "Spent"] | null;
  buttons: Record<string, Point>;
  focused: string | null;
  targets: Point[];
  notices: string[];
  work_ms: number;
  tick: number;
  touch_controls: { stick: Point; bomb: Point; second: Point } | null;
}

interface Probe {
  /** The names of those to be found, with commas between. */
  buttons?: string;
  reading?: Reading;
  onReading?: (reading: Reading) => void;
  onPull?: (isMusic: boolean, milliseconds: number) => void;
}

declare var probe: Probe | undefined;
