"""Who can reach the server, and who they are. docs/security.md says what is promised."""
