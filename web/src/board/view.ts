// The board. Its squares come from one panel, and its pieces from whichever panel the mode calls for.

import { byId } from "../dom.ts";
import type { JobGroup, Status } from "../job.ts";
import { BOARD_KEYS, DRAWING_KEYS, PLAY_KEYS, type Question, isTrue, listKeys } from "../link.ts";
import { type AnyPanel, Panel } from "../panel.ts";
import type { Board, Hints, Scene } from "../protocol.ts";
import { land } from "../steady.ts";
import type { Gesture, Store } from "../store.ts";
import { isCovering } from "../words.ts";
import { boardCaption } from "./captions.ts";
import { DiagramSection } from "./diagram.ts";
import { Draft } from "./draft.ts";
import { Grid } from "./grid.ts";
import { showHand } from "./hand.ts";
import { connectInput } from "./input.ts";
import { marksOf } from "./marks.ts";
import { type Mode, modeOf, showsHints } from "./mode.ts";
import { Palette } from "./palette.ts";
import { connectRegionBoxes } from "./region-boxes.ts";
import { hintsCaption, optimumCaption, placementCaption } from "./result-captions.ts";
import { stepperPanel } from "./stepper.ts";
import { connectTools, useTool } from "./tools.ts";

/** Old hints stay this long after a move, so that the board does not flash while new ones are found. */
const HINTS_GRACE_MS = 150;

/** `counting` is the group of the main count, which also finds the length of the list. */
export function boardPanels(store: Store, { reading, counting }: Record<"reading" | "counting", JobGroup>): AnyPanel[] {
  connectTools(store);
  connectRegionBoxes(store, showBoard);
  byId("paint").addEventListener("click", () => {
    store.change({ show: "regions" });
    showBoard();
  });
  const view = new BoardView(store);
  return [
    squaresPanel(view, store, reading),
    hintsPanel(view),
    optimumPanel(view, "fullest"),
    optimumPanel(view, "fewest"),
    placementPanel(view),
    stepperPanel(store, counting),
  ];
}

/** Takes the screen and the keyboard to the board, and keeps it in place while the answers above it arrive. */
export function showBoard(): void {
  const play = byId("play");
  const isBelowCard = play.getBoundingClientRect().top >= byId("card").getBoundingClientRect().bottom;
  play.focus({ preventScroll: true });
  land(isBelowCard ? play : null);
}

function squaresPanel(view: BoardView, store: Store, group: JobGroup): AnyPanel {
  return new Panel({
    root: byId("board-caption"),
    task: "board",
    keys: [...DRAWING_KEYS, "at", "hand", "fen-fields"],
    mentions: ["k", "show", "labelled"],
    group,
    render: (board, question) => boardCaption({ board, question, store }),
    watch: (status, question) => view.setBoard(status, question),
  });
}

function hintsPanel(view: BoardView): AnyPanel {
  let timer = 0;
  return new Panel({
    root: byId("hints-caption"),
    task: "hints",
    keys: PLAY_KEYS,
    wanted: (question) => showsHints(question) && isTrue(question.hints),
    render: hintsCaption,
    watch: ({ state, result }): void => {
      if (state === "busy") {
        timer ||= setTimeout(() => view.setHints(null), HINTS_GRACE_MS);
        return;
      }
      clearTimeout(timer);
      timer = 0;
      view.setHints(result && result.ways !== "0" ? result : null);
    },
  });
}

function optimumPanel(view: BoardView, mode: "fullest" | "fewest"): AnyPanel {
  return new Panel({
    root: byId(mode),
    task: mode,
    keys: BOARD_KEYS,
    wanted: (question) => modeOf(question) === mode,
    render: optimumCaption,
    watch: ({ result }) => view.setPlacement(mode, result?.scene ?? null),
  });
}

function placementPanel(view: BoardView): AnyPanel {
  return new Panel({
    root: byId("placements"),
    task: "placement",
    keys: (question) => [...listKeys(question), "labelled", "placement", "seed"],
    wanted: (question) => modeOf(question) === "placements",
    render: placementCaption,
    watch: ({ result }) => view.setPlacement("placements", result ?? null),
  });
}

class BoardView {
  readonly #store: Store;
  readonly #grid = new Grid(byId("board"));
  readonly #diagram: DiagramSection;
  readonly #palette: Palette;
  #drawn: { board: Board; question: Question; draft: Draft } | null = null;
  readonly #placements: Partial<Record<Mode, Scene | null>> = {};
  #hints: Hints | null = null;

  constructor(store: Store) {
    this.#store = store;
    this.#diagram = new DiagramSection(store, showBoard);
    this.#palette = new Palette(store);
    connectInput(this.#grid, {
      choose: (place, gesture) => this.#choose(place, gesture),
      retract: (gesture) => store.retract(gesture),
      isPainting: () => modeOf(store.question) === "regions",
      chooseBrush: (key) => this.#palette.chooseByKey(key),
    });
  }

  setBoard({ state, result: board }: Status<Board>, question: Question): void {
    byId("board").classList.toggle("stale", !board);
    if (board) {
      this.#drawn = { board, question, draft: new Draft(board, question) };
      byId("fewest-mode").hidden = !isCovering(question) && modeOf(question) !== "fewest";
      showHand(board);
      this.#draw();
    } else if (state === "stopped") {
      this.#drawn = null;
      this.#grid.blank();
      this.#diagram.show(null);
    }
  }

  /** Sets the placement that this mode shows. */
  setPlacement(mode: Mode, placement: Scene | null): void {
    if ((this.#placements[mode] ?? null) === placement) return;
    this.#placements[mode] = placement;
    this.#draw();
  }

  setHints(hints: Hints | null): void {
    if (this.#hints === hints) return;
    this.#hints = hints;
    this.#draw();
  }

  #choose(place: number, gesture?: Gesture): void {
    if (!this.#drawn) return;
    const { board, draft } = this.#drawn;
    useTool({ board, draft, place, brush: this.#palette.brush }, this.#store, gesture);
  }

  #draw(): void {
    if (!this.#drawn) return;
    const { board, question } = this.#drawn;
    const scene = this.#sceneOf(board, modeOf(question));
    this.#grid.draw(board, marksOf(board, scene, this.#hints, question), question);
    // If pieces are placed, they are exported without the inspected piece.
    const isAside = scene !== null && scene === board.pointer && board.position.size > 0;
    this.#diagram.show(isAside ? board.position : scene);
  }

  #sceneOf({ position, pointer }: Board, mode: Mode): Scene | null {
    if (mode === "attacks") return pointer ?? position;
    if (mode === "place" || mode === "blocked" || mode === "regions") return position;
    return this.#placements[mode] ?? null;
  }
}
