"""`python -m actorgrid` is the `actorgrid` command."""

import sys

from .cli._command import main

sys.exit(main())
