"""The command line. Commands are thin: they read arguments, call the layers below, and print."""
