"""HTTP and WebSocket: tables, seats and the messages that the browser reads."""
