import os
import shlex
import subprocess

import pytest


@pytest.fixture(scope="session")
def program():
    """Runs the command line whose path is in KNIGHTS, and gives its output."""

    def run(arguments, status=0):
        command = [os.environ["KNIGHTS"], *shlex.split(arguments)]
        done = subprocess.run(command, stdout=subprocess.PIPE, encoding="utf-8", check=False)
        assert done.returncode == status
        return done.stdout.rstrip()

    return run
