"""The running program: settings, command line, Discord client and live tables."""
