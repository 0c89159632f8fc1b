"""A seeded soak: many cases through real server processes, while the server is killed and the bank misbehaves."""
