"""What each message says and offers, as plain data made from a snapshot."""
