"""Content files: TOML that a person writes by hand, read into typed values."""
