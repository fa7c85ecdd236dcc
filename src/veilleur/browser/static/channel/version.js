// The build writes a digest of the phone's scripts and styles here. They are only sure to fit a table that has the same.

export const VERSION = "unbuilt";
