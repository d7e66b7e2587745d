"""A file for each wire format: how it words a request, and where its reply holds the answer."""
