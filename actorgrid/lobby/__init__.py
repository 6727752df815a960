"""Internal: tables of players on top of `net`. Import the names from `actorgrid.net`."""

from .. import net  # noqa: F401  It exports our names, so it must be the first to load.
