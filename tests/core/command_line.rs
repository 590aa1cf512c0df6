//! The `route` and `simulate` commands, run as a script would.
