// The way to the server. The browser edition has no server, and puts another file in the place of this one.

export const send = (url, options) => fetch(url, options);
export const openStream = (url) => new EventSource(url);
