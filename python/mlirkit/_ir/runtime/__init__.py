"""The engine, the session and the protocol."""
