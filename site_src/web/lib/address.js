/** Which window holds the address bar. In full screen that is not this one: see show/stage.js. */

export const STAGE = "tiletalk-stage";

export const isStaged = window.name === STAGE && parent !== window;

/** The window whose address, history and screen the reader sees. */
export const host = isStaged ? parent : window;

/** @param {{pathname: string}} url */
export const folderOf = (url) => url.pathname.replace(/index\.html$/, "");
