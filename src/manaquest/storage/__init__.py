"""What is kept between evenings, in one SQLite file: `versions.open_store` opens it."""
