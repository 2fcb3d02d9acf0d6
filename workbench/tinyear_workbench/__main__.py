"""`python -m tinyear_workbench` is the `tinyear` command."""

from tinyear_workbench.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
