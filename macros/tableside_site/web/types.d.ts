// The shapes that the build and the engine hand to the browser code.

interface Listed {
  id: string;
  title: string;
  kind: "table" | "generator" | "companion";
  url: string;
  /** Its groups, outermost first. */
  under?: string[];
}

interface Game {
  id: string;
  title: string;
  short: string;
  accent: string;
  /** The names of its own dice. */
  dice: string[];
  tapDice: boolean;
  url: string;
  tools: Listed[];
  /** Each page's address, with the names that stand on it. */
  pages: Record<string, string[]>;
}

interface Window {
  tablesideBuild: {
    games: Game[];
    /** By code. `tableside.language.Language` documents the fields. */
    languages?: Record<string, { phrases: Record<string, string[]>; forms: string }>;
    largestSave: number;
    /** Changes with the engine, the generators and the tables. */
    runtime: string;
    directoryUrls: boolean;
    storageName: string | null;
    portable?: true;
  };
  tableside: {
    root: string;
    assets: string;
    loaded(name: string, json: string): void;
    mapModules(modules: Record<string, string>): void;
  };
}

type Action = { do: string } & Record<string, unknown>;

/** A node of `tableside.view`, which documents each type's fields. */
// biome-ignore lint/suspicious/noExplicitAny: the fields differ by type, and Python owns them.
type ViewNode = { type: string; key?: string } & Record<string, any>;

interface Throw {
  part: string;
  move: number;
  label: string;
  dice: string;
  value: number;
  faces: {
    sides: number;
    value: number;
    kept: boolean;
    rerolled?: boolean;
    exploded?: boolean;
    becomes?: number;
    counts?: number;
    symbols?: string[];
  }[];
  how: "rolled" | "entered" | "chosen";
  table: string | null;
  range?: string;
  page?: number | null;
  modifier?: number;
  off_table?: boolean;
}

/** What `tableside.screen` gives. */
interface ToolScreen {
  view: ViewNode[];
  form: ViewNode[];
  main: ViewNode | null;
  seed: string | null;
  under_way: boolean;
  replaceable?: boolean;
  options_wait: boolean;
  amendable: string[];
  move: number;
  can_undo: boolean;
  /** What to ask before an Undo. */
  undo_asks?: string | null;
  link: [string, string][] | null;
  name: string | null;
  handoff: string | null;
  tags?: string[];
  record: unknown;
  text: string;
  /** The text without its dice. A companion has none. */
  clean?: string | null;
  /** The tool could not show this game. */
  broken?: boolean;
}

/** A tool as its page describes it. */
interface ToolSetup {
  id: string;
  title: string;
  kind: Listed["kind"];
  verb: string;
  optionsOpen: boolean;
  optionNames: string[];
  /** A roll table's. */
  dice: string | null;
  keepsRecords: boolean;
  hasTags: boolean;
  blank: ToolScreen;
}

/** What `tableside.bridge` answers. */
interface Answer {
  screen?: ToolScreen;
  save?: string;
  /** What the move's dice gave, for the journal. */
  rolled?: { words: string; dice: string } | null;
  closed?: boolean;
  /** From the page itself, when it had to stop Python. */
  stopped?: boolean;
  /** From the page itself, with a result that was rolled ahead. */
  written?: Answer;
  notice?: string | null;
  nodes?: ViewNode[];
  line?: string;
  rows?: [number, string, string][];
  error?: string;
  option?: string | null;
  bad_save?: boolean;
}

/** What `tableside.hosts.lists` answers. */
interface ListAnswer {
  name: string;
  /** What is wrong with the name. */
  naming: string | null;
  dice: string | null;
  faults: [line: number, message: string][];
  rows: [range: string, words: string][];
  /** Its name, and those of the lists that it leads to. */
  needs: string[];
  setup?: ToolSetup;
  files?: [name: string, text: string][];
  error?: string;
}
