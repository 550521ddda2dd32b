/**
 * What the page and its worker say to each other. What a request holds is typed in Python.
 *
 * @typedef {{url: string, size: number}} File
 * @typedef {{name: string, snapshot: File | Blob}} Source A lexicon, and where to get it.
 * @typedef {{id: number, name: string, json: string, lexicon: Source, data?: Blob}} Request
 * @typedef {{runtime: string, wasm: File, stdlib: File, code: File, afresh: boolean,
 *   mostMemory: number}} Start
 *   After a failure the files are fetched `afresh`, in case a damaged copy was cached.
 * @typedef {{start?: Start, open?: Source, request?: Request, cancel?: number}} Order
 *
 * @typedef {{share?: number, interim?: unknown, answer?: unknown, error?: string}} Reply
 *   One with neither a share nor an interim is a request's last. It is empty if that was cancelled.
 *
 * @typedef {object} Report An empty one only shows that the worker is alive.
 * @property {{text: string, share: number}} [loading]
 * @property {boolean} [ready] Python runs, and every lexicon that was asked for is open.
 * @property {string} [failure] With an `id`, of that request. Without, of loading.
 * @property {number} [id]
 * @property {Reply} [reply]
 */

export {};
