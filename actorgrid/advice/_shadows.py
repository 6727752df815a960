"""Names a file of the user's that Python imports in place of a library, such as queue.py.

It imports only what Python has loaded before any program starts, since all else may be shadowed.
"""

import os
import sys

_LIBRARIES = {"arcade", "pyglet", "PIL", "pymunk", "greenlet", "cffi", "miniaudio"}


def shadow_hint(error: BaseException) -> str | None:
    """What to do, if such a file has been imported or has failed to be."""
    modules = [getattr(module, "__dict__", {}) for module in list(sys.modules.values())]
    link = error.__traceback__
    while link:
        modules.append(link.tb_frame.f_globals)
        link = link.tb_next
    here = os.path.abspath(sys.path[0])  # noqa: PTH100
    if here == os.path.dirname(os.__file__) or here.endswith("-packages"):  # noqa: PTH120
        return None
    for module in modules:
        name = module.get("__name__")
        if name in sys.stdlib_module_names or name in _LIBRARIES:
            for own in (f"{name}.py", f"{name}{os.sep}__init__.py"):
                if module.get("__file__") == f"{here}{os.sep}{own}":
                    return (
                        f"Your {module['__file__']} hides the library {name}, which Python then "
                        f"cannot import. Give it another name, such as my_{name}."
                    )
    return None
