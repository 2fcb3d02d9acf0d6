"""Set TinyEar up and open the workbench. Any arguments go to `tinyear`."""

import sys

from environment import RUN_PACKAGES, prepare, run_module

if __name__ == "__main__":
    prepare(RUN_PACKAGES, dev=False)
    run_module("tinyear_workbench", sys.argv[1:])
