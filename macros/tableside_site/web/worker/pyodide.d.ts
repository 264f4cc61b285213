// The little of Pyodide that the worker uses.

declare function loadPyodide(options: object): Promise<{
  FS: { writeFile(path: string, contents: Uint8Array): void };
  runPython(code: string): (request: string) => string;
}>;
