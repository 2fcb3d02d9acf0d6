"""Set TinyEar up and run its tests. Any arguments go to pytest, in the repository's root."""

import os
import sys

from environment import ROOT, TEST_PACKAGES, prepare, run_module

if __name__ == "__main__":
    prepare(TEST_PACKAGES, dev=True)
    os.chdir(ROOT)
    run_module("pytest", sys.argv[1:])
