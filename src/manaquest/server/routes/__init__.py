"""The HTTP routes, one file for each subject. Each has `routes`, which `server.app` lists."""
