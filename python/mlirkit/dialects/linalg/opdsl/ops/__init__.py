"""Libraries of structured operations."""
