"""One module for each dialect, with its operations, builders and enums."""
