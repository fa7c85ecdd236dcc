// How pages reach the table. One tab runs it, and every page of the site, in any tab, sends its requests to that one.

/** The site's own address. Two sites on one host share nothing. */
export const SITE = new URL(".", import.meta.url);
export const PAGES = new URL("table/", SITE);

export const nameOf = (thing) => `veilleur ${SITE.pathname} ${thing}`;

/** The tab that holds this lock runs the table. */
export const TABLE_LOCK = nameOf("table");

/** It carries requests and cancellations to the table. */
export const openRequests = () => new BroadcastChannel(nameOf("requests"));

/** It carries the replies to one client. That client holds a lock of the same name for as long as it lives. */
export const clientName = (client) => nameOf(`client ${client}`);

/** It carries "started" when a tab begins to run the table, and the progress of the first download. */
export const openNews = () => new BroadcastChannel(nameOf("news"));
