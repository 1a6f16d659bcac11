"""All of the dealer's I/O: the loop, one turn, sockets, background jobs and mDNS."""
