"""Has ruff put the ports into their usual shape."""

import subprocess
from pathlib import Path

from ruff import find_ruff_bin

_ALSO_FIXED = (
    "C4 E731 RUF015 SIM101 SIM102 SIM103 SIM118 SIM201 SIM202 SIM210 SIM211 PIE810 FURB122"
)
"""Rules whose fixes ruff calls unsafe for reasons that no port has."""


def tidy(folder: Path) -> None:
    """Drop unused imports, simplify and format. What is Java's own style gets a `noqa`."""
    fix = [
        "check",
        "--fix-only",
        "--extend-select=E731,PLR5501",
        "--config",
        f"lint.extend-safe-fixes={_ALSO_FIXED.split()}",
    ]
    for command in (["format"], fix, ["format"], ["check", "--add-noqa"], ["format"]):
        options = [
            "--isolated",
            "--no-cache",
            "--quiet",
            "--target-version=py311",
            "--config=src=['*']",
            ".",
        ]
        subprocess.run(
            [find_ruff_bin(), *command, *options], cwd=folder, capture_output=True, check=False
        )
