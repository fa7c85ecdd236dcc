"""The job runners that use other processes. Only the front ends know of them."""
