"""`python -m actorgrid` is the `actorgrid` command."""

import sys

from ._cli import main

sys.exit(main())
