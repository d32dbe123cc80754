"""`python -m treespeak`."""

from treespeak.cli import main

if __name__ == "__main__":
    main()
