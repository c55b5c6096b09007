"""`python -m manaquest` is the same as `manaquest`."""

from manaquest.cli.main import main

if __name__ == "__main__":
    raise SystemExit(main())
